package dev.lightloom.platform.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.lightloom.platform.json.JsonShape;
import dev.lightloom.platform.json.Spelling;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Describes records and enums as the service really reads and writes them, and so that generated clients get them right. */
@Component
final class ApiSchemas implements ModelConverter {
    private final Map<String, Class<?>> owners = new ConcurrentHashMap<>();

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Class<?> raw = Json.mapper().constructType(type.getType()).getRawClass();
        if (raw.isEnum()) {
            return named(raw, context);
        }
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        if (schema != null && raw.isRecord()) {
            Schema<?> model = schema.get$ref() == null
                    ? schema
                    : context.getDefinedModels().get(StringUtils.getFilename(schema.get$ref()));
            if (model != null && model.getProperties() != null) {
                claim(model.getName(), raw);
                describeFields(model, raw);
            }
        }
        return schema;
    }

    /** A client gets one type for an enum, and not a string or a new type wherever it appears. */
    private Schema<?> named(Class<?> type, ModelConverterContext context) {
        Class<?> outer = type.getEnclosingClass();
        // One word, such as Kind, means little outside the class that it is nested in.
        boolean standsAlone = !type.getSimpleName().matches("\\p{Upper}\\p{Lower}+");
        String name = (outer == null || standsAlone ? "" : outer.getSimpleName().replaceFirst("(Controller|View)$", ""))
                + type.getSimpleName();
        claim(name, type);
        context.defineModel(name, new StringSchema()._enum(Spelling.choices(type)));
        return new JsonSchema().$ref(name);
    }

    /** Without this, one of two types with the same name would silently describe both. */
    private void claim(@Nullable String name, Class<?> type) {
        Class<?> owner = name == null ? type : owners.computeIfAbsent(name, free -> type);
        if (owner != type) {
            throw new IllegalStateException(
                    "%s and %s are both the schema %s. Rename one with @Schema.".formatted(owner, type, name));
        }
    }

    /** A generator starts a list as empty unless it may be null, and an empty list does not mean a missing one. */
    private static void describeFields(Schema<?> model, Class<?> type) {
        List<String> required = JsonShape.requiredFields(type);
        model.setRequired(required);
        for (RecordComponent field : type.getRecordComponents()) {
            Schema<?> property = model.getProperties().get(field.getName());
            boolean writtenAsNull = field.getAccessor().isAnnotationPresent(JsonInclude.class);
            if (property != null
                    && !required.contains(field.getName())
                    && (writtenAsNull || field.getType() == List.class)) {
                allowNull(property);
            }
        }
    }

    private static void allowNull(Schema<?> property) {
        if (property.get$ref() != null) {
            property.addAnyOfItem(new JsonSchema().$ref(property.get$ref()))
                    .addAnyOfItem(new JsonSchema().types(Set.of("null")))
                    .set$ref(null);
        } else if (property.getAnyOf() == null) {
            property.addType("null");
        }
    }
}
