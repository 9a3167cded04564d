package dev.lightloom.platform.database;

import dev.lightloom.platform.Home;
import java.io.IOException;
import org.hibernate.cfg.MappingSettings;
import org.hibernate.type.format.jackson.Jackson3JsonFormatMapper;
import org.springframework.boot.hibernate.autoconfigure.HibernatePropertiesCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;

@Configuration(proxyBeanMethods = false)
class DatabaseConfiguration {
    /** The connection pool depends on this bean, so Spring stops the server after everything that uses it. */
    @Bean
    @Conditional(NoDatabaseConfigured.class)
    EmbeddedDatabase embeddedDatabase(Home home, Environment settings) throws IOException {
        // Either shows that a shared database was meant, and data would end up where nobody looks for it.
        if (StringUtils.hasText(settings.getProperty("spring.datasource.username"))
                || !settings.getProperty("lightloom.role", "all").equalsIgnoreCase("all")) {
            throw new IllegalStateException("spring.datasource.url is not set, but spring.datasource.username or"
                    + " lightloom.role is. Give the URL, or leave those out to use the embedded database.");
        }
        return new EmbeddedDatabase(home);
    }

    @Bean
    HibernatePropertiesCustomizer jsonColumns() {
        return properties ->
                properties.put(MappingSettings.JSON_FORMAT_MAPPER, new Jackson3JsonFormatMapper(StoredJson.MAPPER));
    }

    static final class NoDatabaseConfigured implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return !StringUtils.hasText(context.getEnvironment().getProperty("spring.datasource.url"));
        }
    }
}
