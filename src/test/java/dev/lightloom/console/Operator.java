package dev.lightloom.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lightloom.testing.Browser;
import java.nio.file.Path;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Uses the console as a person does: by the words on the page. */
record Operator(Browser browser, String origin) {
    /** While a dialog is open, nothing else can be reached. */
    private static final String IN_REACH = "(//dialog[@open] | /html[not(//dialog[@open])])";

    void signIn(String token) {
        browser.driver.get(origin + "/");
        browser.find("#page h1"); // Until then a sign-in may be under way, which would store its token again.
        browser.driver.executeScript("sessionStorage.clear()");
        browser.driver.navigate().refresh();
        field("Token").sendKeys(token, Keys.ENTER);
    }

    void signInAndOpen(String token, String page) {
        signIn(token);
        sees("Sign out");
        browser.driver.get(origin + "/#" + page);
    }

    /** The path of the resource that is shown, which is its path in the API too. */
    String page() {
        return browser.driver.getCurrentUrl().replaceFirst(".*#", "");
    }

    void sees(String... texts) {
        for (String text : texts) {
            browser.eventually(text, () -> browser.text("body").contains(text));
        }
    }

    void clicks(String label) {
        browser.click(By.xpath(IN_REACH
                + "//*[self::a or self::button or self::summary][starts-with(normalize-space(), '" + label + "')]"));
    }

    WebElement field(String label) {
        return browser.eventually(
                label,
                () -> browser.driver.findElement(
                        By.xpath("//*[@id = " + IN_REACH + "//label[starts-with(., '" + label + "')]/@for]")));
    }

    void types(String label, String text) {
        browser.eventually(label, () -> {
            field(label).clear();
            field(label).sendKeys(text);
            return true;
        });
    }

    void chooses(String label, String value) {
        browser.eventually(value, () -> {
            field(label).findElement(By.cssSelector("[value='" + value + "']")).click();
            return true;
        });
    }

    void drops(String label, Path file) {
        field(label).sendKeys(file.toString());
    }

    /** The API has refused one request with this status, and its words stand beside the field. */
    void isToldBeside(String label, int status, String words) {
        WebElement error = browser.find("#" + field(label).getDomAttribute("id") + "-error");
        browser.eventually(words, () -> error.getText().contains(words));
        assertThat(browser.errors()).singleElement().asString().contains("status of " + status);
    }

    /** Whether a canvas has been drawn on. It reads a copy, since the browser warns when one is read again and again. */
    void seesPicture(String css) {
        browser.eventually("a picture in " + css, () -> browser.driver.executeScript("""
                return [...document.querySelectorAll(arguments[0])].some((canvas) => {
                    if (canvas.width === 0 || canvas.height === 0) return false;
                    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {willReadFrequently: true});
                    copy.drawImage(canvas, 0, 0);
                    return copy.getImageData(0, 0, canvas.width, canvas.height).data.some((byte) => byte > 0);
                });""", css));
    }
}
