package dev.lightloom.testing;

import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The PostgreSQL server that {@code .ci/with-postgres} has started, if the tests run under it. */
public final class ExternalDatabase {
    static final String URL_VARIABLE = "SPRING_DATASOURCE_URL";

    private ExternalDatabase() {}

    static boolean isPresent() {
        return System.getenv(URL_VARIABLE) != null;
    }

    /** Makes an empty database on it, and returns the name. */
    public static String create() {
        if (!isPresent()) {
            throw new IllegalStateException("Run this test under .ci/with-postgres");
        }
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        JdbcClient.create(new DriverManagerDataSource(
                        System.getenv(URL_VARIABLE),
                        System.getenv("SPRING_DATASOURCE_USERNAME"),
                        System.getenv("SPRING_DATASOURCE_PASSWORD")))
                .sql("create database " + name)
                .update();
        return name;
    }

    public static String url(String database) {
        return System.getenv(URL_VARIABLE).replaceFirst("(//[^/]*/)[^?]*", "$1" + database);
    }
}
