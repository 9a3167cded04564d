package dev.lightloom.platform.security;

import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.ServletRequestPathUtils;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** Says from a request's method and path alone which role it needs. Paths are matched as the controllers match them. */
@Component
public final class AccessRules {
    /** These hold no data. */
    private static final List<PathPattern> OPEN = Stream.of(
                    "/",
                    "/index.html",
                    "/favicon.*",
                    "/console/**",
                    "/webjars/**",
                    "/actuator/health/**",
                    "/v3/api-docs/**",
                    "/v3/api-docs.yaml",
                    "/swagger-ui.html",
                    "/swagger-ui/**")
            .map(PathPatternParser.defaultInstance::parse)
            .toList();

    private record Rule(String method, PathPattern path, Role role) {}

    /** Only the endpoints that need more than their method implies. */
    private final List<Rule> raised = new ArrayList<>();

    AccessRules(@Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping endpoints) {
        endpoints.getHandlerMethods().forEach((mapping, endpoint) -> {
            var methods = mapping.getMethodsCondition().getMethods();
            for (RequestMethod method : methods.isEmpty() ? List.of(RequestMethod.values()) : methods) {
                Role role = needed(method.name(), endpoint);
                if (role != usual(method.name())) {
                    mapping.getPatternValues()
                            .forEach(path -> raised.add(
                                    new Rule(method.name(), PathPatternParser.defaultInstance.parse(path), role)));
                }
            }
        });
    }

    /** The role that an endpoint needs when it is called with this HTTP method. */
    public static Role needed(String method, HandlerMethod endpoint) {
        return Stream.of(
                        endpoint.getMethodAnnotation(Needs.class),
                        AnnotatedElementUtils.findMergedAnnotation(endpoint.getBeanType(), Needs.class))
                .filter(Objects::nonNull)
                .map(Needs::value)
                .reduce(usual(method), AccessRules::higher);
    }

    Role needed(HttpServletRequest request) {
        String method = method(request);
        PathContainer path = path(request);
        return raised.stream()
                .filter(rule -> rule.method().equals(method) && rule.path().matches(path))
                .map(Rule::role)
                .reduce(usual(method), AccessRules::higher);
    }

    boolean isOpen(HttpServletRequest request) {
        PathContainer path = path(request);
        return isRead(request) && OPEN.stream().anyMatch(open -> open.matches(path));
    }

    static boolean isRead(HttpServletRequest request) {
        return method(request).equals("GET");
    }

    private static Role usual(String method) {
        return method.equals("GET") ? Role.VIEWER : Role.PLANNER;
    }

    private static Role higher(Role one, Role other) {
        return one.includes(other) ? one : other;
    }

    /** A HEAD runs the endpoint of the GET. */
    private static String method(HttpServletRequest request) {
        return request.getMethod().equals("HEAD") ? "GET" : request.getMethod();
    }

    private static PathContainer path(HttpServletRequest request) {
        return (ServletRequestPathUtils.hasParsedRequestPath(request)
                        ? ServletRequestPathUtils.getParsedRequestPath(request)
                        : ServletRequestPathUtils.parse(request))
                .pathWithinApplication();
    }
}
