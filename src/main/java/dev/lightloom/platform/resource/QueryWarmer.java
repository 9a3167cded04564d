package dev.lightloom.platform.resource;

import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.metamodel.EntityType;
import java.util.UUID;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.task.TaskExecutor;
import org.springframework.stereotype.Component;

/** Hibernate takes over half a second for its first query, which no user's request should wait for. */
@Component
final class QueryWarmer {
    private final EntityManagerFactory entities;
    private final Resources resources;
    private final TaskExecutor background;

    QueryWarmer(
            EntityManagerFactory entities,
            Resources resources,
            @Qualifier("applicationTaskExecutor") TaskExecutor background) {
        this.entities = entities;
        this.resources = resources;
        this.background = background;
    }

    @EventListener(ApplicationReadyEvent.class)
    void warm() {
        background.execute(() -> entities.getMetamodel().getEntities().stream()
                .map(EntityType::getJavaType)
                .filter(StoredResource.class::isAssignableFrom)
                .forEach(type -> resources.find(type.asSubclass(StoredResource.class), new UUID(0, 0))));
    }
}
