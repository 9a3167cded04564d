package dev.lightloom.platform.security;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lightloom.exchange.SampleFabric;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.testing.Api;
import dev.lightloom.testing.ServiceTest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

class RolesTest extends ServiceTest {
    private static final Set<String> FOR_OPERATORS = lines("""
            GET /tokens
            GET /tokens/{id}
            POST /tokens
            POST /demo
            DELETE /tokens/{id}
            POST /reconfigurations/{id}/apply
            POST /reconfigurations/{id}/cancel
            POST /reconfigurations/{id}/confirm
            POST /reconfigurations/{id}/acknowledge
            PUT /optical-switches/{name}/fault
            PATCH /gpu-pools/{id}
            POST /gpu-pools/{id}/gpus/{gpu}/cordon
            POST /gpu-pools/{id}/gpus/{gpu}/drain
            POST /gpu-pools/{id}/gpus/{gpu}/fail
            POST /gpu-pools/{id}/gpus/{gpu}/restore
            POST /gpu-pools/{poolId}/allocations/{id}/force-release
            POST /gpu-pools/{poolId}/rebalances/{id}/apply""");

    /** Every other GET is for viewers. Any other new endpoint fails the test until it is in one of these two lists. */
    private static final Set<String> FOR_PLANNERS = lines("""
            POST /clusters
            POST /clusters/imports
            POST /clusters/{id}/cabling
            POST /clusters/{id}/hostnames
            PUT /clusters/{id}
            DELETE /clusters/{id}
            POST /topologies
            POST /topologies/imports
            POST /topologies/{id}/table-dumps
            DELETE /topologies/{id}
            POST /evaluations
            POST /traffic-matrices
            DELETE /traffic-matrices/{id}
            POST /graphs
            POST /graphs/generated
            DELETE /graphs/{id}
            POST /partitions
            POST /partitions/imports
            POST /partitions/{id}/cancel
            DELETE /partitions/{id}
            POST /searches
            POST /searches/{id}/cancel
            DELETE /searches/{id}
            POST /rehearsals
            POST /rehearsals/{id}/cancel
            DELETE /rehearsals/{id}
            POST /reconfigurations
            DELETE /reconfigurations/{id}
            POST /gpu-imports/applications
            POST /gpu-imports/curve
            POST /gpu-imports/gpus
            POST /gpu-plans
            POST /gpu-pools
            DELETE /gpu-pools/{id}
            POST /gpu-pools/{poolId}/allocations
            POST /gpu-pools/{poolId}/allocations/{id}/release
            POST /gpu-pools/{poolId}/allocations/{id}/renew
            PATCH /gpu-pools/{poolId}/allocations/{id}
            DELETE /gpu-pools/{poolId}/allocations/{id}
            POST /gpu-pools/{poolId}/rebalances
            DELETE /gpu-pools/{poolId}/rebalances/{id}""");

    private static final String PAIR =
            "{\"switches\": 2, \"serversPerSwitch\": 1, \"uplinksPerSwitch\": 1, \"linkGbps\": 10%s}";

    @Autowired
    @Qualifier("requestMappingHandlerMapping")
    private RequestMappingHandlerMapping mappings;

    @Autowired
    private OpticalSwitches switches;

    private static Set<String> lines(String text) {
        return text.lines().map(line -> line.replace(" ", " /api/v1")).collect(Collectors.toSet());
    }

    private static Role expected(String endpoint) {
        if (FOR_OPERATORS.contains(endpoint)) {
            return Role.OPERATOR;
        }
        return FOR_PLANNERS.contains(endpoint) ? Role.PLANNER : Role.VIEWER;
    }

    private Set<String> endpoints() {
        Set<String> found = new TreeSet<>();
        mappings.getHandlerMethods().forEach((mapping, handler) -> {
            String owner = handler.getBeanType().getPackageName();
            if (!owner.startsWith("org.springdoc") && !owner.endsWith(".probe")) {
                assertThat(mapping.getMethodsCondition().getMethods())
                        .as("%s", handler)
                        .isNotEmpty();
                mapping.getMethodsCondition()
                        .getMethods()
                        .forEach(method -> mapping.getPatternValues().forEach(path -> found.add(method + " " + path)));
            }
        });
        return found;
    }

    @Test
    void everyEndpointAdmitsItsRoleAndThoseAboveAndNobodyElse() {
        Set<String> endpoints = endpoints();
        assertThat(endpoints).containsAll(FOR_OPERATORS).containsAll(FOR_PLANNERS);
        assertThat(endpoints)
                .filteredOn(endpoint -> expected(endpoint) == Role.VIEWER)
                .allMatch(endpoint -> endpoint.startsWith("GET "));

        Map<Role, Api> callers = Map.of(
                Role.VIEWER, holder("viewer"), Role.PLANNER, holder("planner"), Role.OPERATOR, holder("operator"));
        for (String endpoint : endpoints) {
            Role needed = expected(endpoint);
            call(api.with("Authorization", null), endpoint).expectProblem(401);
            call(api.as(Tokens.PREFIX + "0".repeat(64)), endpoint).expectProblem(401);
            callers.forEach((role, caller) -> {
                Api.Reply reply = call(caller, endpoint);
                assertThat(reply.status())
                        .as("%s as %s: %s", endpoint, role, reply.text())
                        .isEqualTo(role.compareTo(needed) >= 0 ? 400 : 403);
                if (reply.status() == 403) {
                    reply.expectProblem(403, "needs the role " + Spelling.of(needed));
                }
            });
        }
    }

    /** The unknown parameter stops a request that was let in, with a 400, before it can do anything. */
    private static Api.Reply call(Api caller, String endpoint) {
        String[] parts = endpoint.split(" ", 2);
        return caller.send(
                parts[0], parts[1].replaceAll("\\{\\w+}", UUID.randomUUID().toString()) + "?walk=1", null);
    }

    @Test
    void theDocumentNamesEachOperationsRole() {
        JsonNode paths = api.send("GET", "/v3/api-docs", null).json().get("paths");
        assertThat(paths).isNotEmpty();
        paths.forEachEntry((path, item) -> item.forEachEntry((method, operation) -> {
            String role = Spelling.of(expected(method.toUpperCase(Locale.ROOT) + " " + path));
            assertThat(operation.at("/security/0/token/0").asString()).as(path).isEqualTo(role);
            assertThat(operation.get("description").asString()).endsWith("Needs the role `" + role + "`.");
        }));
    }

    @Test
    void anotherSpellingOfAPathOrMethodNeedsTheSameRole() {
        Api planner = holder("planner");
        assertThat(planner.send("HEAD", "/api/v1/tokens", null).status()).isEqualTo(403);
        planner.get("/%74okens").expectProblem(403);
        for (String path : List.of("/tokens/", "/tokens;a=b", "//tokens", "/me/../tokens", "/Tokens", "/tokens.json")) {
            assertThat(planner.get(path).status()).as(path).isIn(400, 403, 404);
        }
        Api nobody = api.with("Authorization", null);
        assertThat(nobody.send("GET", "/console/../api/v1/clusters", null).status())
                .isIn(400, 401);
        nobody.send("POST", "/", "{}").expectProblem(401);
        holder("viewer").send("POST", "/api/v1/added-later", "{}").expectProblem(403, "planner");
    }

    @Test
    void theRoleIsCheckedBeforeTheBodyIsSent() throws IOException {
        String token = newToken("viewer");
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(api.origin()).getPort())) {
            socket.setSoTimeout(15_000);
            socket.getOutputStream()
                    .write(String.join(
                                    "\r\n",
                                    "POST /api/v1/graphs?format=edge-list HTTP/1.1",
                                    "Host: localhost",
                                    "Authorization: Bearer " + token,
                                    "Idempotency-Key: 1",
                                    "Content-Type: multipart/form-data; boundary=b",
                                    "Content-Length: 1000000000",
                                    "\r\n")
                            .getBytes(US_ASCII));
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine())
                    .startsWith("HTTP/1.1 403");
        }
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void aChangeThatItsBodyReservesForOperatorsIsAudited(CapturedOutput log) {
        String lab = "lab-" + UUID.randomUUID();
        switches.simulate(lab, Dialect.POLATIS_TL1, Transport.TCP, 4, new Timings(0, 0, 0, 0, 60, 0.05, 1));
        String line = "POST /api/v1/clusters by admin: 201";

        api.post("/clusters", PAIR.formatted(", \"opticalSwitch\": \"" + lab + "\""))
                .expect(201);

        await().until(() -> log.getAll().contains(line));
    }

    @Test
    void onlyAnOperatorTiesAClusterToAnOpticalSwitchOrChangesOneThatIs() {
        String lab = "lab-" + UUID.randomUUID();
        switches.simulate(lab, Dialect.POLATIS_TL1, Transport.TCP, 4, new Timings(0, 0, 0, 0, 60, 0.05, 1));
        String wired = PAIR.formatted(", \"opticalSwitch\": \"" + lab + "\"");
        String sheet = "switch,port,opticalSwitch,opticalPort\ns0,2,%1$s,3\ns1,2,%1$s,4\n".formatted(lab);
        Api planner = holder("planner");
        String cluster =
                "/clusters/" + planner.post("/clusters", PAIR.formatted("")).id();

        planner.post("/clusters", wired).expectProblem(403, "optical switch", "operator");
        planner.put(cluster, wired).expectProblem(403, "operator");
        planner.post(cluster + "/cabling", sheet).expectProblem(403, "operator");
        assertThat(planner.get(cluster).expect(200).get("revision").asInt()).isEqualTo(1);

        api.post(cluster + "/cabling", sheet).expect(200);
        String layout = planner.get(cluster + "/revisions/2").text();
        planner.post("/clusters", layout).expectProblem(403, "operator");
        planner.put(cluster, layout).expect(200);
        planner.put(cluster, layout.replace("\"opticalPort\":3", "\"opticalPort\":1"))
                .expectProblem(403, "operator");
        planner.put(cluster, layout.replace("\"lanes\":8", "\"lanes\":4")).expectProblem(403, "operator");
        planner.put(cluster, PAIR.formatted("")).expectProblem(403, "operator");
        planner.delete(cluster).expectProblem(403, "operator");
        api.delete(cluster).expect(204);
    }

    @Test
    void onlyAnOperatorSaysWhichRoutesAClusterWithAnOpticalSwitchRuns() {
        String lab = "lab-" + UUID.randomUUID();
        switches.simulate(lab, Dialect.POLATIS_TL1, Transport.TCP, 4, new Timings(0, 0, 0, 0, 60, 0.05, 1));
        String id = SampleFabric.importAs(api, "minhop").get("clusterId").asString();
        String sheet = "switch,port,opticalSwitch,opticalPort\nleaf1,11,%1$s,1\nspine1,1,%1$s,2\n".formatted(lab);
        JsonNode today =
                api.post("/clusters/" + id + "/cabling", sheet).expect(200).get("topologyId");
        String tuned = api.post("/topologies", Map.of("clusterId", id, "links", List.of(), "routing", "tuned"))
                .id();
        String dump = api.get("/topologies/" + tuned + "/exports/opensm-tables").text();
        String path = "/topologies/" + today.asString() + "/table-dumps";

        holder("planner").post(path, dump).expectProblem(403, "operator");
        assertThat(api.get("/clusters/" + id).json().get("currentTopologyId")).isEqualTo(today);

        JsonNode routed = holder("operator").post(path, dump).expect(201).get("topologyId");
        assertThat(api.get("/clusters/" + id).json().get("currentTopologyId")).isEqualTo(routed);
    }

    @Test
    void theRecordNamesWhoPlannedAndWhoConfirmedAndAPlannerCannotEraseIt() {
        Api planner = holder("planner");
        Api operator = holder("operator");
        String cluster = planner.post("/clusters", PAIR.formatted("")).id();
        String topology = planner.post("/topologies", """
                {"clusterId": "%s", "links": [{"a": {"switch": "s0", "port": 2}, "b": {"switch": "s1", "port": 2}}]}""".formatted(cluster)).id();
        String plan = "/reconfigurations/"
                + planner.post("/reconfigurations", Map.of("topologyId", topology))
                        .id();
        operator.post(plan + "/confirm", null).expect(202);

        JsonNode done = planner.awaitEnd(plan);
        assertThat(done.get("plannedBy").asString()).isEqualTo(nameOf(planner));
        assertThat(done.get("approval").toString()).contains(nameOf(operator));
        planner.delete(plan).expectProblem(403, "operator");
    }

    @Test
    void theHistoryNamesWhoForcedARelease() {
        Api operator = holder("operator");
        String pool = "/gpu-pools/" + api.post("/gpu-pools", Map.of("gpus", 2)).id();
        String lease = api.post(pool + "/allocations", Map.of("machine", "m")).id();
        operator.post(pool + "/allocations/" + lease + "/force-release", null).expect(200);
        assertThat(api.get(pool + "/history").json().at("/items/0/reason").asString())
                .isEqualTo("The release was forced by " + nameOf(operator) + ".");
    }

    private static String nameOf(Api caller) {
        return caller.get("/me").expect(200).get("name").asString();
    }
}
