package dev.lightloom.platform.openapi;

import dev.lightloom.platform.idempotency.IdempotencyFilter;
import dev.lightloom.platform.json.Spelling;
import dev.lightloom.platform.problem.Problem;
import dev.lightloom.platform.security.AccessRules;
import dev.lightloom.platform.upload.Upload;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import io.swagger.v3.oas.models.tags.Tag;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.ClassUtils;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.method.HandlerMethod;

/** The document's frame, and what every operation has in common. Descriptions come from the controllers' Javadoc. */
@Configuration(proxyBeanMethods = false)
class ApiDocument {
    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Upload.class);
    }

    @Bean
    OpenAPI frame() {
        return new OpenAPI()
                .info(new Info().title("Lightloom").version("v1").description("""
                        Fits a cluster's network to the job that will run on it. Describe a cluster, upload a traffic \
                        matrix or a graph, and start a search.

                        Press **Authorize** and paste the token from `admin.token` in the service's home folder. \
                        The examples refer to what the demo stores."""))
                .addServersItem(new Server().url("/"))
                .addSecurityItem(new SecurityRequirement().addList("token"))
                .components(new Components()
                        .addSecuritySchemes(
                                "token",
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer")));
    }

    @Bean
    OpenApiCustomizer sharedParts(ListableBeanFactory beans, JavadocDescriptions javadoc) {
        return document -> {
            ModelConverters.getInstance(true).read(Problem.class).forEach(document.getComponents()::addSchemas);
            document.getComponents()
                    .addResponses(
                            "Problem",
                            new ApiResponse()
                                    .description(
                                            "400 unreadable, 401 no valid token, 403 role too low, 404 unknown id, 409 conflict, 413 over a limit,"
                                                    + " 422 readable but impossible, 429 queue full")
                                    .content(content("application/problem+json", new Schema<>().$ref("Problem"))))
                    .addParameters(
                            "IdempotencyKey",
                            new HeaderParameter()
                                    .name(IdempotencyFilter.HEADER)
                                    .description(
                                            "A repeat with the same key gets the first answer again and creates nothing.")
                                    .schema(new StringSchema()));
            document.setTags(tags(beans, javadoc));
        };
    }

    /** Each tag is described by the Javadoc of its first controller. */
    private static List<Tag> tags(ListableBeanFactory beans, JavadocDescriptions javadoc) {
        var annotation = io.swagger.v3.oas.annotations.tags.Tag.class;
        Map<String, Tag> tags = new TreeMap<>();
        for (Object controller : new TreeMap<>(beans.getBeansWithAnnotation(annotation)).values()) {
            Class<?> type = ClassUtils.getUserClass(controller);
            tags.computeIfAbsent(
                    type.getAnnotation(annotation).name(),
                    name -> new Tag().name(name).description(javadoc.getClassJavadoc(type)));
        }
        return List.copyOf(tags.values());
    }

    @Bean
    OperationCustomizer conventions() {
        return (operation, method) -> {
            // Inherited methods share their names, so each id carries its resource: "clusterList".
            String resource = method.getBeanType().getSimpleName().replaceFirst("Controller$", "");
            operation.setOperationId(StringUtils.uncapitalize(resource)
                    + StringUtils.capitalize(method.getMethod().getName()));
            if (Objects.equals(operation.getDescription(), operation.getSummary())) {
                operation.setDescription(null);
            }
            operation.getResponses().addApiResponse("default", new ApiResponse().$ref("Problem"));
            if (method.hasMethodAnnotation(PostMapping.class)) {
                operation.addParametersItem(new HeaderParameter().$ref("IdempotencyKey"));
            }
            describeUpload(operation, method);
            describeRole(operation, method);
            describeDownload(operation);
            spellDefaults(operation);
            return operation;
        };
    }

    private static void describeRole(Operation operation, HandlerMethod method) {
        RequestMapping mapping = Objects.requireNonNull(method.getMethodAnnotation(RequestMapping.class));
        String role = Spelling.of(AccessRules.needed(mapping.method()[0].name(), method));
        String sentence = "Needs the role `" + role + "`.";
        operation.addSecurityItem(new SecurityRequirement().addList("token", role));
        operation.setDescription(
                operation.getDescription() == null ? sentence : operation.getDescription() + "\n\n" + sentence);
    }

    /** springdoc gives an enum's default as Java spells it, which the service would refuse. */
    private static void spellDefaults(Operation operation) {
        for (Parameter parameter : Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of())) {
            Schema<?> schema = parameter.getSchema();
            if (schema != null && schema.get$ref() != null && schema.getDefault() != null) {
                schema.setDefault(Spelling.ofConstant(schema.getDefault().toString()));
            }
        }
    }

    /** Without a schema, a generated client throws the body away. */
    private static void describeDownload(Operation operation) {
        ApiResponse success = operation.getResponses().get("200");
        if (success != null && success.getContent() != null) {
            success.getContent().values().stream()
                    .filter(body -> body.getSchema() == null)
                    .forEach(body -> body.setSchema(new BinarySchema()));
        }
    }

    private static void describeUpload(Operation operation, HandlerMethod method) {
        if (Arrays.asList(method.getMethod().getParameterTypes()).contains(Upload.class)) {
            operation.setRequestBody(new RequestBody()
                    .required(true)
                    // Generators cannot cope with a body that is either a file or a form, so only words tell of the
                    // form.
                    .description(
                            "The file, plain or compressed with gzip, bzip2, xz or zstd. It may also be sent as the part `file` of a multipart form.")
                    .content(content("text/plain", new StringSchema())
                            .addMediaType("application/octet-stream", new MediaType().schema(new BinarySchema()))));
        }
    }

    private static Content content(String mediaType, Schema<?> schema) {
        return new Content().addMediaType(mediaType, new MediaType().schema(schema));
    }
}
