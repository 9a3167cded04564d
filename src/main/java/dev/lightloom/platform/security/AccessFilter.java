package dev.lightloom.platform.security;

import dev.lightloom.platform.problem.Problem;
import dev.lightloom.platform.problem.Problems;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Lets a request pass if its caller has the role that it needs. Nothing has read the body by then. */
final class AccessFilter extends OncePerRequestFilter {
    private static final Logger AUDIT = LoggerFactory.getLogger("dev.lightloom.audit");

    private static final String OPERATORS_DEED = AccessFilter.class.getName() + ".operatorsDeed";

    private final AccessRules rules;
    private final Callers callers;

    AccessFilter(AccessRules rules, Callers callers) {
        this.rules = rules;
        this.callers = callers;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return rules.isOpen(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Caller caller;
        try {
            caller = callers.identify(request.getHeader(HttpHeaders.AUTHORIZATION));
        } catch (BadCredentialsException e) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
            Problem.of(HttpStatus.UNAUTHORIZED, String.valueOf(e.getMessage())).send(response);
            return;
        } catch (AuthenticationServiceException e) {
            Problem.of(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()))
                    .send(response);
            return;
        } catch (RuntimeException e) {
            Problems.from(e).send(response);
            return;
        }
        Role needed = rules.needed(request);
        try (MDC.MDCCloseable ignored = MDC.putCloseable("caller", caller.name())) {
            if (caller.has(needed)) {
                SecurityContextHolder.getContext()
                        .setAuthentication(new PreAuthenticatedAuthenticationToken(caller, null, List.of()));
                chain.doFilter(request, response);
            } else {
                Problems.from(caller.refusal(needed, "This request")).send(response);
            }
            if (isNoteworthy(request, needed, response.getStatus())) {
                AUDIT.info(
                        "{} {} by {}: {}",
                        request.getMethod(),
                        request.getRequestURI(),
                        caller.name(),
                        response.getStatus());
            }
        }
    }

    /** Has the current request audited like one to an endpoint that is for operators only. */
    static void noteOperatorsDeed() {
        RequestContextHolder.currentRequestAttributes()
                .setAttribute(OPERATORS_DEED, true, RequestAttributes.SCOPE_REQUEST);
    }

    private static boolean isNoteworthy(HttpServletRequest request, Role needed, int status) {
        boolean forOperators = needed == Role.OPERATOR || request.getAttribute(OPERATORS_DEED) != null;
        return status == HttpStatus.FORBIDDEN.value()
                || request.getMethod().equals("DELETE")
                || request.getMethod().equals("PUT")
                || (forOperators && !AccessRules.isRead(request));
    }
}
