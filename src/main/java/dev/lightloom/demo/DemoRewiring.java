package dev.lightloom.demo;

import static java.util.Objects.requireNonNull;

import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.service.ClusterRevision;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.fabric.store.TopologyEntity;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import dev.lightloom.platform.job.JobInfo;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.rewiring.Patchboard;
import dev.lightloom.rewiring.Traffic;
import dev.lightloom.rewiring.format.PlanRequest;
import dev.lightloom.rewiring.service.Plans;
import dev.lightloom.rewiring.service.Reconfigurations;
import dev.lightloom.rewiring.store.ReconfigurationEntity;
import dev.lightloom.routing.service.Designs;
import dev.lightloom.search.format.SearchOutcome;
import java.time.Duration;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The demo's end: a simulated Polatis that holds the torus is rewired over SSH, as if jobs were running. */
@Component
final class DemoRewiring {
    private static final String SWITCH = "demo";
    private static final String WHO = "demo";
    private static final int PORTS = 64;

    private final DemoSteps steps;
    private final Resources resources;
    private final OpticalSwitches switches;
    private final Clusters clusters;
    private final Designs designs;
    private final Plans plans;
    private final Reconfigurations reconfigurations;
    private final JsonMapper json;
    private final boolean hasAllRoles;

    DemoRewiring(
            DemoSteps steps,
            Resources resources,
            OpticalSwitches switches,
            Clusters clusters,
            Designs designs,
            Plans plans,
            Reconfigurations reconfigurations,
            JsonMapper json,
            @Value("${lightloom.role}") String role) {
        this.hasAllRoles = role.equalsIgnoreCase("all");
        this.steps = steps;
        this.resources = resources;
        this.switches = switches;
        this.clusters = clusters;
        this.designs = designs;
        this.plans = plans;
        this.reconfigurations = reconfigurations;
        this.json = json;
    }

    void run(UUID torusId, String searchFields, RewiringTimes times, Consumer<String> out) {
        if (!hasAllRoles) {
            out.accept("The rewiring is left out: its simulated switch would exist on this replica only.");
            return;
        }
        setUp(torusId, times);
        SearchOutcome found = steps.search(
                DemoResource.NEARBY_SEARCH,
                DemoResource.OPTICAL_CLUSTER,
                searchFields + ", \"maxLinkChanges\": 24, \"fromTopologyId\": \"" + DemoResource.TORUS.id() + "\"");
        out.accept("Rewiring a simulated optical switch over SSH, from the torus to a design within 24 links of it.");
        ReconfigurationEntity done = steps.finished(ReconfigurationEntity.class, DemoResource.REWIRING, identity -> {
            // The torus was there before Lightloom, so it has to be adopted.
            plans.create(
                    identity, new PlanRequest(found.topologyId(), null, null, null, null, null, true, null, null), WHO);
            return reconfigurations.apply(identity.id(), Traffic.LIVE, null, WHO);
        });
        JobInfo job = done.jobInfo();
        out.accept(String.format(
                Locale.ROOT,
                "Outcome: %s. %d of 32 links changed in %d stages and %.1f s, without pauses; the paper took 16.2 s.",
                Spelling.of(done.position().phase()),
                done.summary().linksAdded(),
                done.position().stage(),
                Duration.between(requireNonNull(job.startedAt()), requireNonNull(job.endedAt()))
                                .toMillis()
                        / 1000.0));
    }

    /** A simulated switch forgets everything when the service stops, so it is given the cluster's links again. */
    private void setUp(UUID torusId, RewiringTimes times) {
        Timings timings = new Timings(times.loginSeconds(), times.addSeconds(), times.deleteSeconds(), 0, 10, 2, 5);
        SimulatedSwitch device = switches.simulate(SWITCH, Dialect.POLATIS_TL1, Transport.SSH, PORTS, timings);
        ClusterEntity cluster = steps.stored(
                ClusterEntity.class,
                DemoResource.OPTICAL_CLUSTER,
                identity -> clusters.create(identity, json.readValue("""
                {"switches": 16, "serversPerSwitch": 4, "uplinksPerSwitch": 4, "linkGbps": 2.5, "opticalSwitch": "%s"}
                """.formatted(SWITCH), ClusterDescription.class)));
        if (cluster.revision() > 1) {
            // It may now name a real switch.
            throw Refusal.conflict(
                    "The demo's cluster %s has been revised, so the demo leaves it alone.", cluster.id());
        }
        ClusterRevision revision = clusters.newest(cluster);
        TopologyEntity torus = steps.stored(
                TopologyEntity.class,
                DemoResource.TORUS,
                identity -> designs.store(
                        identity, revision, designs.load(resources.get(TopologyEntity.class, torusId)), false));
        UUID currentId = cluster.currentTopologyId();
        if (currentId == null) {
            clusters.makeCurrent(torus);
        }
        TopologyEntity current = currentId == null ? torus : resources.get(TopologyEntity.class, currentId);
        if (device.reading().patches().isEmpty()) {
            device.patch(new Patchboard(revision.cluster())
                    .patches(clusters.topology(current).links()));
        }
    }
}
