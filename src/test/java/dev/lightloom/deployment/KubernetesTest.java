package dev.lightloom.deployment;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Commands;
import dev.lightloom.testing.Manual;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.EnvVar;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.KubernetesResource;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.autoscaling.v2.HorizontalPodAutoscaler;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.policy.v1.PodDisruptionBudget;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.BeanWrapperImpl;

/** What can be known about k8s/ without a cluster: kustomize renders it, and Kubernetes' own model reads the result. */
@Tag("deployment")
class KubernetesTest {
    private static final String COMPONENT = "app.kubernetes.io/component";

    private static String rendered;
    private static List<HasMetadata> objects;

    @BeforeAll
    static void render(@TempDir Path folder) throws Exception {
        rendered = Commands.run(
                folder,
                Map.of(),
                "kustomize",
                "build",
                Path.of("k8s").toAbsolutePath().toString());
        objects = parse(rendered);
    }

    private static List<HasMetadata> parse(String yaml) {
        KubernetesSerialization serialization = new KubernetesSerialization();
        return Arrays.stream(yaml.split("(?m)^---$"))
                .map(document -> serialization.<HasMetadata>unmarshal(document))
                .toList();
    }

    private static <T> List<T> all(Class<T> kind) {
        return objects.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private static List<PodTemplateSpec> pods() {
        return Stream.concat(
                        all(Deployment.class).stream()
                                .map(each -> each.getSpec().getTemplate()),
                        all(StatefulSet.class).stream()
                                .map(each -> each.getSpec().getTemplate()))
                .toList();
    }

    private static PodSpec pod(String component) {
        return pods().stream()
                .filter(pod -> pod.getMetadata().getLabels().get(COMPONENT).equals(component))
                .findFirst()
                .orElseThrow()
                .getSpec();
    }

    private static Container container(String component) {
        return pod(component).getContainers().get(0);
    }

    /** The components whose pods it selects. */
    private static List<String> selected(LabelSelector selector) {
        Predicate<Map<String, String>> matches = labels ->
                labels.entrySet().containsAll(selector.getMatchLabels().entrySet())
                        && selector.getMatchExpressions().stream()
                                .allMatch(in -> in.getOperator().equals("In")
                                        && in.getValues().contains(labels.get(in.getKey())));
        return pods().stream()
                .map(pod -> pod.getMetadata().getLabels())
                .filter(matches)
                .map(labels -> labels.get(COMPONENT))
                .toList();
    }

    /** The model keeps the fields that it does not know, at every level. */
    private static List<String> unknownFields(Object node) {
        List<String> found = new ArrayList<>();
        if (node instanceof Collection<?> items) {
            items.forEach(item -> found.addAll(unknownFields(item)));
        } else if (node instanceof KubernetesResource) {
            BeanWrapperImpl bean = new BeanWrapperImpl(node);
            for (var property : bean.getPropertyDescriptors()) {
                Object value = property.getReadMethod() == null ? null : bean.getPropertyValue(property.getName());
                if (property.getName().equals("additionalProperties") && value instanceof Map<?, ?> unknown) {
                    unknown.keySet().forEach(key -> found.add(key.toString()));
                } else {
                    found.addAll(unknownFields(value));
                }
            }
        }
        return found;
    }

    @Test
    void kubernetesKnowsEveryKindAndField() {
        assertThat(objects).noneMatch(GenericKubernetesResource.class::isInstance);
        assertThat(unknownFields(objects)).isEmpty();
        assertThat(unknownFields(parse(rendered.replaceFirst("failureThreshold", "failureTreshold"))))
                .containsExactly("failureTreshold");
    }

    @Test
    void everyPodIsConfinedSizedAndProbed() {
        assertThat(pods()).hasSize(3).extracting(PodTemplateSpec::getSpec).allSatisfy(pod -> {
            assertThat(pod.getAutomountServiceAccountToken()).isFalse();
            assertThat(pod.getSecurityContext().getRunAsNonRoot()).isTrue();
            assertThat(pod.getSecurityContext().getSeccompProfile().getType()).isEqualTo("RuntimeDefault");
            assertThat(pod.getContainers()).singleElement().satisfies(container -> {
                assertThat(container.getSecurityContext().getReadOnlyRootFilesystem())
                        .isTrue();
                assertThat(container.getSecurityContext().getAllowPrivilegeEscalation())
                        .isFalse();
                assertThat(container.getSecurityContext().getCapabilities().getDrop())
                        .containsExactly("ALL");
                assertThat(container.getResources().getRequests()).containsKeys("cpu", "memory");
                assertThat(container.getResources().getLimits()).containsKey("memory");
                assertThat(container.getReadinessProbe()).isNotNull();
            });
        });
    }

    @Test
    void everySecretComesFromOneThatTheManualCreates() throws IOException {
        String setUp = Manual.script("deployment.md", "create secret generic lightloom ");
        assertThat(all(Secret.class)).isEmpty();
        assertThat(pods().stream().flatMap(pod -> pod.getSpec().getContainers().get(0).getEnv().stream()))
                .filteredOn(variable -> variable.getName().matches(".*(PASSWORD|TOKEN)"))
                .hasSize(4)
                .allSatisfy(variable -> {
                    assertThat(variable.getValue()).isNull();
                    assertThat(setUp)
                            .contains("="
                                    + variable.getValueFrom().getSecretKeyRef().getKey() + "=");
                });
    }

    @Test
    void namesAndSelectorsMeetWhatTheyShould() {
        assertThat(all(Service.class))
                .extracting(service -> service.getMetadata().getName() + " "
                        + selected(
                                new LabelSelector(List.of(), service.getSpec().getSelector())))
                .containsExactlyInAnyOrder("lightloom-api [api]", "lightloom-postgres [postgres]");
        assertThat(all(Deployment.class))
                .extracting(each -> each.getMetadata().getName() + " "
                        + selected(each.getSpec().getSelector()))
                .containsExactlyInAnyOrder("lightloom-api [api]", "lightloom-worker [worker]");
        assertThat(all(PodDisruptionBudget.class))
                .extracting(budget -> selected(budget.getSpec().getSelector()))
                .containsExactlyInAnyOrder(List.of("api"), List.of("worker"));
        assertThat(all(HorizontalPodAutoscaler.class)
                        .get(0)
                        .getSpec()
                        .getScaleTargetRef()
                        .getName())
                .isEqualTo("lightloom-worker");
        String settings = all(ConfigMap.class).get(0).getMetadata().getName();
        for (String role : List.of("api", "worker")) {
            assertThat(container(role).getImage()).isEqualTo("lightloom:0.1.0");
            assertThat(pod(role).getVolumes().get(0).getConfigMap().getName()).isEqualTo(settings);
            assertThat(variable(role, "LIGHTLOOM_ROLE")
                            .getValueFrom()
                            .getFieldRef()
                            .getFieldPath())
                    .contains(COMPONENT);
        }
    }

    @Test
    void onlyApiPodsReachBeyondTheCluster() {
        assertThat(all(NetworkPolicy.class))
                .extracting(NetworkPolicy::getSpec)
                .anySatisfy(policy -> {
                    assertThat(selected(policy.getPodSelector())).hasSize(3);
                    assertThat(policy.getPolicyTypes()).containsExactly("Ingress", "Egress");
                    assertThat(policy.getIngress()).isEmpty();
                })
                .filteredOn(policy -> policy.getEgress().stream()
                        .flatMap(rule -> rule.getTo().stream())
                        .anyMatch(peer -> peer.getIpBlock() != null))
                .extracting(policy -> selected(policy.getPodSelector()))
                .containsExactly(List.of("api"));
    }

    @Test
    void theDatabaseHasAConnectionForEveryPoolDuringAnUpdateAtFullScale() {
        int workers = all(HorizontalPodAutoscaler.class).get(0).getSpec().getMaxReplicas();
        int apis = all(Deployment.class).stream()
                .mapToInt(each -> requireNonNullElse(each.getSpec().getReplicas(), 0))
                .sum();
        int workerPool = Integer.parseInt(
                variable("worker", "SPRING_DATASOURCE_HIKARI_MAXIMUMPOOLSIZE").getValue());
        int allowed = Integer.parseInt(container("postgres").getArgs().get(1).replace("max_connections=", ""));
        // One pod of each kind is starting, and one is still stopping.
        assertThat((apis + 2) * 20 + (workers + 2) * workerPool).isLessThan(allowed);
    }

    private static EnvVar variable(String component, String name) {
        return container(component).getEnv().stream()
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
