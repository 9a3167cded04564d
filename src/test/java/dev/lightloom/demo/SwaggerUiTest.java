package dev.lightloom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.testing.Browser;
import dev.lightloom.testing.ServiceTest;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.springframework.beans.factory.annotation.Autowired;

@Tag("browser")
class SwaggerUiTest extends ServiceTest {
    @Autowired
    private Demo demo;

    @Test
    void everyExampleRunsAsItStands(@TempDir Path downloads) {
        demo.run(10, 0.2, new RewiringTimes(0, 0, 0), line -> {});
        List<Example> examples = Example.all(api);
        try (Browser browser = new Browser(downloads)) {
            browser.driver.get(api.origin() + "/swagger-ui.html");
            // Swagger UI draws all that is shown anew at each click, so only one tag is left to draw.
            browser.click(By.cssSelector(".models h4 button"));
            showOnly(browser, "Demo");
            browser.click(By.cssSelector("button.authorize"));
            browser.find(".auth-container input").sendKeys(TOKEN);
            browser.click(By.cssSelector(".auth-btn-wrapper .authorize"));
            browser.click(By.cssSelector(".btn-done"));

            for (Example example : examples) {
                showOnly(browser, example.tag());
                String block =
                        "[id='operations-" + example.tag().replace(' ', '_') + "-" + example.operationId() + "'] ";
                browser.click(By.cssSelector(block + ".opblock-summary-control"));
                if (example.body() instanceof String) {
                    browser.click(By.cssSelector(block + ".body-param-content-type [value='text/plain']"));
                }
                browser.click(By.cssSelector(block + ".execute"));
                String status = browser.find(block + ".live-responses-table tbody .response-col_status")
                        .getText();
                assertThat(status)
                        .as("%s: %s", example.url(), browser.text(block + ".live-responses-table"))
                        .matches("(?s)20[012].*");
                browser.click(By.cssSelector(block + ".opblock-summary-control"));
            }
            assertThat(browser.errors()).isEmpty();
        }
        assertThat(examples).extracting(Example::operationId).contains("searchSubmit", "searchEvents", "pictureFlows");
    }

    private static void showOnly(Browser browser, String tag) {
        browser.driver.executeScript("ui.layoutActions.updateFilter(arguments[0])", tag);
    }
}
