package dev.lightloom.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.exchange.SampleFabric;
import dev.lightloom.optical.Dialect;
import dev.lightloom.optical.Timings;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.service.OpticalSwitches;
import dev.lightloom.testing.Browser;
import dev.lightloom.testing.Samples;
import dev.lightloom.testing.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

@Tag("browser")
class ConsoleTest extends ServiceTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @TempDir
    static Path folder;

    private static Browser browser;

    @Autowired
    private OpticalSwitches switches;

    private Operator user;

    @BeforeAll
    static void openTheBrowser() {
        browser = new Browser(folder);
    }

    @AfterAll
    static void closeTheBrowser() {
        browser.close();
    }

    @BeforeEach
    void sitDown() {
        user = new Operator(browser, api.origin());
    }

    @AfterEach
    void nothingWentWrongAndNoNameBecameMarkup() {
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.findAll("main img")).isEmpty();
    }

    @Test
    void fromAFileToARewiredSwitch() throws IOException {
        simulate("journey");
        user.signInAndOpen(TOKEN, "/searches/new");
        user.drops("Traffic matrix", file("bad.csv", "source,target,bytes\n0,1,many\n"));
        user.isToldBeside("Traffic matrix", 400, "many");
        user.drops("Traffic matrix", file("traffic.csv", Samples.randomTraffic(64, 1)));
        user.sees("Read 64 endpoints");
        user.types("Cluster’s name", MARKUP);
        user.chooses("Optical switch", "journey");
        user.types("Name", MARKUP);
        user.chooses("May ranks change servers?", "optimize");
        user.types("Time limit", "-1");
        user.clicks("Start the search");
        user.isToldBeside("Time limit", 422, "timeLimitSeconds is -1");
        user.types("Time limit", "600");
        user.clicks("Start the search");

        user.sees("of its budget is spent");
        user.seesPicture(".chart canvas");
        user.clicks("Cancel the search");
        user.sees("best design that it had found", "Bottleneck", "2D torus", "Before: as uploaded", "After: as placed");
        JsonNode result = api.get(user.page()).expect(200).get("result");
        assertThat(browser.text("h1")).isEqualTo(MARKUP);
        user.seesPicture(".network canvas");
        user.seesPicture("canvas.heat-map");
        String topology = "/topologies/" + result.get("topologyId").asString();
        JsonNode second = api.get(topology + "/loads").expect(200).at("/links/1/from");
        browser.findAll(".link-row").get(1).click();
        user.sees(
                "Flows over " + second.get("switch").asString() + ":"
                        + second.get("port").asInt(),
                "Share");

        user.clicks("cabling.csv");
        browser.eventually("the download", () -> Files.exists(folder.resolve("cabling.csv")));
        assertThat(folder.resolve("cabling.csv"))
                .hasContent(api.get(topology + "/exports/cabling").text());
        user.clicks("Fat tree");
        user.sees("Only in the second", "fat-tree baseline");
        browser.driver.navigate().back();

        user.clicks("Plan a rewiring");
        user.clicks("Make the plan");
        user.sees("Each stage first removes links");
        String plan = user.page();
        user.clicks("Next");
        user.clicks("Apply");
        assertThat(api.get(plan).expect(200).get("status").asString()).isEqualTo("planned");
        user.chooses("Are jobs running?", "drained");
        user.clicks("Rewire now");
        user.sees("Applied by admin", "ENT-PATCH", "No drift");
        assertThat(api.get(plan).expect(200).get("outcome").asString()).isEqualTo("applied");
    }

    @Test
    void aGraphIsSearchedFromAStartAndItsTradeOffExplored() throws IOException {
        String cluster = api.post("/clusters", Samples.cluster(8, 2, 4)).id();
        user.signInAndOpen(TOKEN, "/topologies/" + ring(cluster, 8, 3));
        user.clicks("Search from here");
        user.clicks("Graph file");
        String graph = api.post("/graphs/generated", Map.of("model", "graph500", "scale", 9))
                .id();
        user.drops(
                "Graph",
                file("graph.txt", api.get("/graphs/" + graph + "/content").text()));
        user.sees("vertices");
        user.types("Time limit", "1");
        user.field("Start from");
        user.clicks("Start the search");

        user.sees("Against the start", "(this)");
        user.clicks("Search with at most");
        user.sees("0 links");
        user.clicks("Compare with a cyclic partition");
        user.sees("Before: a cyclic partition");
        assertThat(api.get(user.page() + "/trade-off")
                        .expect(200)
                        .get("searches")
                        .size())
                .isGreaterThan(2);
    }

    @Test
    void aFabricIsImported() throws IOException {
        user.signInAndOpen(TOKEN, "/clusters");
        user.clicks("Import a fabric");
        user.drops("Output of ibnetdiscover", file("fabric.txt", SampleFabric.records()));
        user.chooses("Routing", "minhop");
        user.clicks("Import the fabric");
        user.clicks("Open the cluster");

        user.sees("Current topology", "cabled by hand");
        user.seesPicture(".network canvas");
    }

    @Test
    void cablingByHandIsAChecklistThatIsConfirmed() {
        String cluster = api.post("/clusters", Samples.cluster(4, 1, 2)).id();
        String ring = ring(cluster, 4, 2);
        user.signInAndOpen(
                TOKEN,
                "/reconfigurations/"
                        + api.post("/reconfigurations", Map.of("topologyId", ring))
                                .id());
        user.clicks("Next");
        user.sees("Plug in a cable from");
        user.clicks("Confirm it is done");
        user.clicks("Confirm");

        user.sees("Confirmed by admin");
        assertThat(api.get("/clusters/" + cluster)
                        .expect(200)
                        .get("currentTopologyId")
                        .asString())
                .isEqualTo(ring);
    }

    @Test
    void aRewiringThatStopsPartWayIsAcknowledged() {
        String plan = planOn("faulty");
        api.put("/optical-switches/faulty/fault", Map.of("fault", "half-link", "after", 0, "times", 1000));
        user.signInAndOpen(TOKEN, plan);
        user.clicks("Apply");
        user.chooses("Are jobs running?", "drained");
        user.clicks("Rewire now");
        user.sees("Needs an operator", "How the switch differs from the start");
        user.clicks("Acknowledge");
        user.clicks("Acknowledge");

        user.sees("Acknowledged by admin", "Plan it again");
    }

    @Test
    void aViewerSeesAPlanAndIsToldWhyItCannotBeApplied() {
        String viewer = api.post("/tokens", Map.of("name", "onlooker", "role", "viewer"))
                .expect(201)
                .get("secret")
                .asString();
        user.signInAndOpen(viewer, planOn("watched"));
        user.sees("Needs the operator role; yours is viewer.");
        user.clicks("Apply");

        assertThat(browser.findAll("dialog")).isEmpty();
        user.seesPicture(".network canvas");
    }

    @Test
    void aWrongTokenIsRefusedBesideItsField() {
        user.signIn("wrong");
        user.isToldBeside("Token", 401, "token");

        assertThat(browser.driver.executeScript("return sessionStorage.length")).isEqualTo(0L);
    }

    @Test
    void aPoolShowsItsHoldersAndIsRebalanced() {
        user.signInAndOpen(TOKEN, "/gpu-pools");
        user.clicks("New pool");
        user.types("GPUs", "4");
        user.clicks("Create the pool");
        user.clicks("Request GPUs");
        user.types("Machine", MARKUP);
        user.types("Transfers to the GPU", "200000");
        user.types("Size of one transfer", "4");
        user.clicks("Request");
        user.sees("1 of 4 GPUs", "PCIe over Ethernet", "100%");
        assertThat(browser.text(".gpu .chips")).isEqualTo(MARKUP);

        browser.click(By.cssSelector(".gpu:not(.free) button"));
        user.chooses("Change", "drain");
        user.clicks("Change its state");
        user.sees("Draining");
        user.clicks("Preview a rebalance");
        user.clicks("Apply the moves");
        user.clicks("They have detached");
        user.sees("Applied on", "Moved");
        assertThat(browser.find(".gpu.free .badge").getText()).isEqualTo("Draining");

        user.clicks("Settings");
        user.types("Share kept open", "0.5");
        user.clicks("Save");
        user.sees("50% kept open for rCUDA", "Settings changed");
    }

    @Test
    void aLargeFabricIsDrawnAndAHugeOneSummarised() {
        String matrix =
                api.post("/traffic-matrices", Samples.randomTraffic(64, 2)).id();
        for (int size : List.of(256, 512)) {
            Map<String, Object> cluster = Samples.cluster(size, 1, 2);
            cluster.put("routing", "ecmp");
            user.signInAndOpen(
                    TOKEN,
                    "/topologies/" + ring(api.post("/clusters", cluster).id(), size, 2) + "?trafficMatrixId=" + matrix);
            user.sees("Bottleneck", "Flows over");

            assertThat(browser.findAll(".network")).hasSize(size == 256 ? 1 : 0);
            assertThat(browser.text("main").contains("too many to draw")).isEqualTo(size == 512);
            assertThat(
                            browser.driver.executeScript(
                                    "return performance.getEntriesByType('resource').filter(({name}) => name.endsWith('/drawing')).length"))
                    .isEqualTo(1L);
        }
    }

    @Test
    void aListGoesOnPastItsFirstPageByKeyboardAlone() {
        for (int number = 0; number < 27; number++) {
            api.post("/gpu-pools", Map.of("name", "pool number " + number + ".", "gpus", 1))
                    .id();
        }
        user.signInAndOpen(TOKEN, "/gpu-pools");
        user.sees("pool number 26.");
        assertThat(browser.text("main")).doesNotContain("pool number 0.");
        Actions keys = new Actions(browser.driver);
        browser.eventually("the focus to reach the button", () -> {
            keys.sendKeys(Keys.TAB).perform();
            return browser.driver.switchTo().activeElement().getText().equals("Show older");
        });
        keys.sendKeys(Keys.ENTER).perform();

        user.sees("pool number 0.");
    }

    private void simulate(String name) {
        switches.simulate(name, Dialect.POLATIS_TL1, Transport.TCP, 64, new Timings(0, 0, 0, 0, 10, 0.5, 1));
    }

    private String planOn(String opticalSwitch) {
        simulate(opticalSwitch);
        Map<String, Object> cluster = Samples.cluster(4, 1, 2);
        cluster.put("opticalSwitch", opticalSwitch);
        return "/reconfigurations/"
                + api.post(
                                "/reconfigurations",
                                Map.of(
                                        "topologyId",
                                        ring(api.post("/clusters", cluster).id(), 4, 2)))
                        .id();
    }

    private String ring(String cluster, int size, int firstUplink) {
        return api.post("/topologies", Map.of("clusterId", cluster, "links", Samples.ring(size, firstUplink)))
                .id();
    }

    private static Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
