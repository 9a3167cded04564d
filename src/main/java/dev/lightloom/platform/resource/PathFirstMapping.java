package dev.lightloom.platform.resource;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * For a path with an id in it, Spring tries every endpoint, and looks at the path last. That took a fifth of a read's
 * time, so this looks at the path first.
 */
@Component
final class PathFirstMapping implements WebMvcRegistrations {
    @Override
    public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
        return new RequestMappingHandlerMapping() {
            @Override
            protected @Nullable RequestMappingInfo getMatchingMapping(
                    RequestMappingInfo endpoint, HttpServletRequest request) {
                return endpoint.getActivePatternsCondition().getMatchingCondition(request) == null
                        ? null
                        : super.getMatchingMapping(endpoint, request);
            }
        };
    }
}
