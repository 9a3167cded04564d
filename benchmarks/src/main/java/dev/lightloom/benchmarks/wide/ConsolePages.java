package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.RunningService;
import dev.lightloom.benchmarks.service.Stopwatch;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Times the console in Debian's Chromium, from a change of address until nothing on the page is loading. */
final class ConsolePages implements AutoCloseable {
    private static final int REPEATS = 3;

    /** Answers with the milliseconds and the bytes fetched. The router marks the page busy before this hears of the change. */
    private static final String VISIT = """
            const [address, done] = arguments;
            performance.clearResourceTimings();
            const began = performance.now();
            const look = () => {
              if (document.querySelector('#page[aria-busy], .loading')) return setTimeout(look, 2);
              const bytes = performance.getEntriesByType('resource').reduce((sum, each) => sum + each.transferSize, 0);
              const heading = document.querySelector('h1').textContent;
              requestAnimationFrame(() => done([performance.now() - began, bytes, heading]));
            };
            addEventListener('hashchange', look, { once: true });
            location.hash = address;
            """;

    private final ChromeDriver browser;

    ConsolePages(RunningService service) {
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File("/usr/bin/chromedriver"))
                        .build(),
                new ChromeOptions()
                        .setBinary("/usr/bin/chromium")
                        .addArguments(
                                "--headless",
                                "--window-size=1280,900",
                                "--no-sandbox",
                                "--disable-gpu",
                                "--disable-dev-shm-usage",
                                "--no-first-run",
                                "--disable-background-networking",
                                "--disable-component-update"));
        browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
        browser.get(service.client().origin());
        browser.executeScript("sessionStorage.setItem('lightloom.token', arguments[0])", RunningService.TOKEN);
        browser.navigate().refresh();
    }

    /** Times each page, which is given by its label and its address. */
    void time(Timer timer, Map<String, String> pages) {
        pages.forEach((label, address) -> {
            Stopwatch watch = new Stopwatch();
            double first = 0;
            long bytes = 0;
            for (int repeat = 0; repeat < REPEATS; repeat++) {
                browser.executeAsyncScript(VISIT, "#/nowhere");
                List<?> visit = (List<?>) browser.executeAsyncScript(VISIT, "#" + address);
                if (List.of("Sign in", "Not found", "This page cannot be shown").contains((String) visit.get(2))) {
                    throw new IllegalStateException(address + " says: " + visit.get(2));
                }
                double millis = ((Number) visit.get(0)).doubleValue();
                watch.addSince(System.nanoTime() - (long) (millis * 1e6));
                first = repeat == 0 ? millis : first;
                bytes = ((Number) visit.get(1)).longValue();
            }
            timer.add("page: " + label, new Timer.Timing(first, watch.percentile(50), bytes));
        });
        // A page that is left open goes on polling.
        browser.executeAsyncScript(VISIT, "#/nowhere");
    }

    @Override
    public void close() {
        browser.quit();
    }
}
