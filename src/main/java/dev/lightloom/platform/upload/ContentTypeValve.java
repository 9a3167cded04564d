package dev.lightloom.platform.upload;

import jakarta.servlet.ServletException;
import java.io.IOException;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/**
 * Sets aside any Content-Type but a multipart form's. curl calls every body a URL-encoded form, which the server would
 * consume. The endpoint alone decides whether its body is JSON or a file.
 */
@Component
final class ContentTypeValve extends ValveBase implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    ContentTypeValve() {
        super(true);
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addContextValves(this);
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        // The server would store the parts of any request, even those of a GET that needs no token.
        if (!request.getMethod().equals("POST") || !Upload.isMultipart(request)) {
            request.getCoyoteRequest()
                    .getMimeHeaders()
                    .setValue(HttpHeaders.CONTENT_TYPE)
                    .setString(MediaType.APPLICATION_JSON_VALUE);
            request.getCoyoteRequest()
                    .setContentType(request.getCoyoteRequest().getMimeHeaders().getValue(HttpHeaders.CONTENT_TYPE));
        }
        getNext().invoke(request, response);
    }
}
