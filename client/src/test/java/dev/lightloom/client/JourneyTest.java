package dev.lightloom.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lightloom.client.api.AccessApi;
import dev.lightloom.client.api.ClustersApi;
import dev.lightloom.client.api.EvaluationsApi;
import dev.lightloom.client.api.ExportsApi;
import dev.lightloom.client.api.GpuAllocationsApi;
import dev.lightloom.client.api.GpuPlansApi;
import dev.lightloom.client.api.GpuPoolsApi;
import dev.lightloom.client.api.GraphsApi;
import dev.lightloom.client.api.PartitionsApi;
import dev.lightloom.client.api.ReconfigurationsApi;
import dev.lightloom.client.api.SearchesApi;
import dev.lightloom.client.api.TopologiesApi;
import dev.lightloom.client.api.TrafficMatricesApi;
import dev.lightloom.client.model.AllocationStatus;
import dev.lightloom.client.model.Application;
import dev.lightloom.client.model.ApplyRequest;
import dev.lightloom.client.model.ClusterDescription;
import dev.lightloom.client.model.EvaluationRequest;
import dev.lightloom.client.model.ExportFormat;
import dev.lightloom.client.model.Gpu;
import dev.lightloom.client.model.GpuAllocation;
import dev.lightloom.client.model.GpuAllocationChange;
import dev.lightloom.client.model.GpuAllocationRequest;
import dev.lightloom.client.model.GpuPlan;
import dev.lightloom.client.model.GpuPlanRequest;
import dev.lightloom.client.model.GpuPoolRequest;
import dev.lightloom.client.model.Gpus;
import dev.lightloom.client.model.GraphFormat;
import dev.lightloom.client.model.GraphView;
import dev.lightloom.client.model.JobStatus;
import dev.lightloom.client.model.Machine;
import dev.lightloom.client.model.PageSearchView;
import dev.lightloom.client.model.PlanRequest;
import dev.lightloom.client.model.PoolDecision;
import dev.lightloom.client.model.PoolDecisionKind;
import dev.lightloom.client.model.Problem;
import dev.lightloom.client.model.ReconfigurationOutcome;
import dev.lightloom.client.model.ReconfigurationView;
import dev.lightloom.client.model.Role;
import dev.lightloom.client.model.SearchOutcome;
import dev.lightloom.client.model.SearchRequest;
import dev.lightloom.client.model.SearchView;
import dev.lightloom.client.model.TokenRequest;
import dev.lightloom.client.model.TokenView;
import dev.lightloom.client.model.Traffic;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The generated client refuses an answer with an unknown field, or without a required one, so this also checks the document. */
class JourneyTest {
    @TempDir
    private static Path folder;

    private static Service service;
    private static ApiClient operator;
    private static ApiClient planner;

    @BeforeAll
    @Timeout(300)
    static void start() throws Exception {
        service = new Service(folder);
        operator = client(service.origin(), service.adminToken());
        TokenView token = new AccessApi(operator)
                .tokenCreate(new TokenRequest().name("journey").role(Role.PLANNER))
                .execute();
        planner = client(service.origin(), token.getSecret());
    }

    private static ApiClient client(String origin, String token) {
        ApiClient client =
                new ApiClient().setBasePath(origin).setReadTimeout(120_000).setTempFolderPath(folder.toString());
        client.setBearerToken(token);
        return client;
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void fromAGraphAndAMatrixToARewiredSwitch() throws Exception {
        UUID cluster = new ClustersApi(operator)
                .clusterCreate(new ClusterDescription()
                        .switches(6)
                        .serversPerSwitch(2)
                        .uplinksPerSwitch(4)
                        .linkGbps(10.0)
                        .opticalSwitch("sim"))
                .execute()
                .getId();

        SearchView forGraph = search(new SearchRequest().clusterId(cluster).graphId(uploadGraph()));
        assertThat(new PartitionsApi(planner)
                        .partitionGet(forGraph.getResult().getPartitionId())
                        .execute()
                        .getStatus())
                .isEqualTo(JobStatus.SUCCEEDED);
        UUID matrix = uploadMatrix();
        SearchOutcome result = search(new SearchRequest().clusterId(cluster).trafficMatrixId(matrix))
                .getResult();
        assertThat(result.getSeconds())
                .isGreaterThanOrEqualTo(result.getLowerBoundSeconds())
                .isPositive();
        UUID topology = result.getTopologyId();
        assertThat(new EvaluationsApi(planner)
                        .evaluationEvaluate(
                                new EvaluationRequest().topologyId(topology).trafficMatrixId(matrix))
                        .execute()
                        .getSeconds())
                .isEqualTo(result.getSeconds());

        ExportsApi exports = new ExportsApi(planner);
        assertThat(exports.exportDownload(topology, ExportFormat.RANKFILE).execute())
                .content()
                .startsWith("rank 0=");
        assertThat(exports.exportDownload(topology, ExportFormat.SVG).execute())
                .content()
                .contains("<svg");

        rewire(cluster, topology);

        SearchesApi searches = new SearchesApi(planner);
        String cursor = searches.searchList().limit(1).execute().getNextCursor();
        PageSearchView last = searches.searchList().cursor(cursor).execute();
        assertThat(last.getItems()).extracting(SearchView::getId).containsExactly(forGraph.getId());
        assertThat(last.getNextCursor()).isNull();
    }

    private static UUID uploadGraph() throws IOException, ApiException {
        Path file = folder.resolve("graph.txt.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(IntStream.range(0, 600)
                    .mapToObj(vertex -> vertex + " " + (vertex + 7) % 600 + "\n")
                    .collect(Collectors.joining())
                    .getBytes(StandardCharsets.UTF_8));
        }
        GraphsApi graphs = new GraphsApi(planner);
        GraphView graph =
                graphs.graphUpload(file.toFile()).format(GraphFormat.EDGE_LIST).execute();
        assertThat(graph.getVertices()).isEqualTo(600);
        return graph.getId();
    }

    private static UUID uploadMatrix() throws IOException, ApiException {
        String pairs = IntStream.range(0, 12)
                .mapToObj(rank -> rank + "," + (rank + 5) % 12 + ",1000000\n")
                .collect(Collectors.joining("", "source,target,bytes\n", ""));
        File file = Files.writeString(folder.resolve("traffic.csv"), pairs).toFile();
        TrafficMatricesApi matrices = new TrafficMatricesApi(planner);
        UUID id = matrices.trafficMatrixUpload(file)
                .idempotencyKey("matrix")
                .execute()
                .getId();
        assertThat(matrices.trafficMatrixUpload(file)
                        .idempotencyKey("matrix")
                        .execute()
                        .getId())
                .isEqualTo(id);
        assertThat(matrices.trafficMatrixContent(id).execute()).content().hasLineCount(13);
        return id;
    }

    private static SearchView search(SearchRequest request) throws ApiException {
        SearchesApi searches = new SearchesApi(planner);
        SearchView search = searches.searchSubmit(request.timeLimitSeconds(1.0)).execute();
        while (search.getEndedAt() == null) {
            search = searches.searchGet(search.getId()).wait(0.3).execute();
        }
        assertThat(search.getStatus()).isEqualTo(JobStatus.SUCCEEDED);
        return search;
    }

    private static void rewire(UUID cluster, UUID topology) throws Exception {
        ReconfigurationsApi plans = new ReconfigurationsApi(planner);
        ReconfigurationView plan = plans.reconfigurationPlan(new PlanRequest().topologyId(topology))
                .execute();
        assertThat(plan.getStages()).isNotEmpty();
        ApplyRequest drained = new ApplyRequest().traffic(Traffic.DRAINED);
        Problem refusal =
                problem(() -> plans.reconfigurationApply(plan.getId(), drained).execute());
        assertThat(refusal.getStatus()).isEqualTo(403);
        assertThat(refusal.getDetail()).contains("operator");

        new ReconfigurationsApi(operator)
                .reconfigurationApply(plan.getId(), drained)
                .execute();
        ReconfigurationView done =
                plans.reconfigurationGet(plan.getId()).wait(100.0).execute();
        assertThat(done.getOutcome()).isEqualTo(ReconfigurationOutcome.APPLIED);
        assertThat(done.getApproval().getBy()).isEqualTo("admin");
        assertThat(plans.reconfigurationTranscript(plan.getId()).execute().getItems())
                .isNotEmpty();
        assertThat(plans.cablingLive(cluster).execute().getLinks())
                .containsExactlyInAnyOrderElementsOf(new TopologiesApi(planner)
                        .topologyGet(topology)
                        .execute()
                        .getLinks());
    }

    @Test
    void fromAGpuPlanToALease() throws ApiException {
        Application training = new Application().bytesPerSecond(2e8).transferBytes(4096.0);
        GpuPlan plan = new GpuPlansApi(planner)
                .gpuPlanPlan(new GpuPlanRequest()
                        .gpus(new Gpus(2))
                        .machines(Stream.of("a", "b", "c")
                                .map(name -> new Machine().name(name).addApplicationsItem(training))
                                .toList()))
                .execute();
        assertThat(plan.getAssignments()).hasSize(3);

        GpuPoolsApi pools = new GpuPoolsApi(planner);
        UUID pool = pools.gpuPoolCreate(new GpuPoolRequest()
                        .gpus(new Gpus(List.of(new Gpu().name("g0").memoryMib(100)))))
                .execute()
                .getId();
        GpuAllocationsApi leases = new GpuAllocationsApi(planner);
        GpuAllocationRequest request = new GpuAllocationRequest().memoryMib(80).addApplicationsItem(training);
        GpuAllocation first =
                leases.gpuAllocationCreate(pool, request.machine("a")).execute();
        GpuAllocation second =
                leases.gpuAllocationCreate(pool, request.machine("b")).execute();
        assertThat(first.getGpus()).containsExactly("g0");
        assertThat(second.getStatus()).isEqualTo(AllocationStatus.WAITING);
        assertThat(second.getMethod()).isNull();

        GpuAllocation changed = leases.gpuAllocationChange(pool, first.getId(), new GpuAllocationChange().priority(1))
                .execute();
        assertThat(changed.getTerms().getMachine().getApplications())
                .as("what a change leaves out stays")
                .hasSize(1);
        assertThat(leases.gpuAllocationRenew(pool, first.getId()).execute().getExpiresAt())
                .isAfter(first.getExpiresAt());
        leases.gpuAllocationRelease(pool, first.getId()).execute();
        assertThat(leases.gpuAllocationGet(pool, second.getId()).execute().getStatus())
                .isEqualTo(AllocationStatus.ACTIVE);
        assertThat(pools.gpuPoolHistory(pool).execute().getItems())
                .extracting(PoolDecision::getKind)
                .contains(PoolDecisionKind.RELEASED);
    }

    @Test
    void aRefusalIsAProblemDocument() throws IOException {
        Problem problem = problem(() -> new ClustersApi(planner)
                .clusterCreate(new ClusterDescription().switches(4))
                .execute());
        assertThat(problem.getStatus()).isEqualTo(400);
        assertThat(problem.getDetail()).contains("serversPerSwitch is missing");
    }

    private static Problem problem(ThrowingCallable call) throws IOException {
        return Problem.fromJson(catchThrowableOfType(ApiException.class, call).getResponseBody());
    }
}
