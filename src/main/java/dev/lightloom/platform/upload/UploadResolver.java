package dev.lightloom.platform.upload;

import static java.util.Objects.requireNonNull;

import dev.lightloom.platform.Limits;
import dev.lightloom.platform.limits.RequestBudget;
import dev.lightloom.refusal.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.multipart.MultipartRequest;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Supplies a controller's {@link Upload} parameter. */
@Component
final class UploadResolver implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    private final Limits limits;
    private final RequestBudget budget;

    UploadResolver(Limits limits, RequestBudget budget) {
        this.limits = limits;
        this.budget = budget;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Upload.class;
    }

    @Override
    public Upload resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        MultipartRequest multipart = request.getNativeRequest(MultipartRequest.class);
        if (multipart == null) {
            HttpServletRequest raw = requireNonNull(request.getNativeRequest(HttpServletRequest.class));
            Upload.checkSize("The upload", raw.getContentLengthLong(), limits.uploadSize());
            return new Upload(raw::getInputStream, raw.getContentLengthLong(), limits, budget);
        }
        List<MultipartFile> files = multipart.getFiles("file");
        if (files.size() != 1) {
            throw Refusal.unreadable(
                    "The body has %d file parts named 'file'. Send one, as curl -F file=@name does.", files.size());
        }
        return new Upload(files.get(0), files.get(0).getSize(), limits, budget);
    }
}
