package dev.lightloom.platform.security;

import dev.lightloom.platform.problem.Problem;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;

/** Everything needs a token, except the few paths that hold no data. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {
    private static final String[] OPEN_PATHS = {
        "/actuator/health/**",
        "/v3/api-docs/**",
        "/v3/api-docs.yaml",
        "/swagger-ui.html",
        "/swagger-ui/**",
        "/",
        "/index.html",
        "/favicon.*",
        "/console/**",
        "/webjars/**"
    };

    @Bean
    SecurityFilterChain access(HttpSecurity http, AdminToken adminToken) {
        // No cookie carries a credential, so there is no request for another site to forge.
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new BearerTokenFilter(adminToken), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(requests -> requests
                        // The second half of a request that was let in already.
                        .dispatcherTypeMatchers(DispatcherType.ASYNC)
                        .permitAll()
                        .requestMatchers(OPEN_PATHS)
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint((request, response, error) -> askForToken(response)))
                .build();
    }

    private static void askForToken(HttpServletResponse response) throws IOException {
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        Problem.of(
                        HttpStatus.UNAUTHORIZED,
                        "The token is missing or wrong. Send the header 'Authorization: Bearer <token>'."
                                + " Unless one is configured, the token is in admin.token in the service's home folder.")
                .send(response);
    }
}
