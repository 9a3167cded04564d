package dev.lightloom.exchange.api;

import dev.lightloom.exchange.format.HeatMapView;
import dev.lightloom.exchange.format.LinkLoads;
import dev.lightloom.exchange.service.Pictures;
import dev.lightloom.fabric.format.NamedPort;
import dev.lightloom.routing.format.ExplanationView;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The figures behind the console's pictures: where switches stand, what cables carry, and who talks to whom. */
@Tag(name = "Pictures")
@RestController
@RequestMapping("/api/v1")
class PictureController {
    private final Pictures pictures;

    PictureController(Pictures pictures) {
        this.pictures = pictures;
    }

    /** Get a place for each of a topology's switches. */
    @GetMapping("/topologies/{id}/drawing")
    Pictures.DrawingView drawing(@PathVariable UUID id) {
        return pictures.drawing(id);
    }

    /**
     * Get the load on every cable between switches. The first is the fabric's bottleneck.
     *
     * @param trafficMatrixId by default the traffic of the search that made the topology
     */
    @GetMapping("/topologies/{id}/loads")
    LinkLoads loads(@PathVariable UUID id, @RequestParam(required = false) @Nullable UUID trafficMatrixId) {
        return pictures.loads(id, trafficMatrixId);
    }

    /**
     * Get the heaviest flows over one direction of a cable.
     *
     * @param switchName the switch that sends
     * @param port the port by which it sends
     * @param trafficMatrixId by default the traffic of the search that made the topology
     * @param limit the most flows, up to 500
     */
    @GetMapping("/topologies/{id}/flows")
    ExplanationView.BusyLinkView flows(
            @PathVariable UUID id,
            @RequestParam(name = "switch") String switchName,
            @RequestParam int port,
            @RequestParam(required = false) @Nullable UUID trafficMatrixId,
            @RequestParam(defaultValue = "20") int limit) {
        return pictures.flows(id, trafficMatrixId, new NamedPort(switchName, port), limit);
    }

    /**
     * Get a matrix with neighbouring rows added up.
     *
     * @param topologyId order the rows by the switch and server on which this topology places them
     * @param bins the most along each axis, up to 256
     */
    @GetMapping("/traffic-matrices/{id}/heat-map")
    HeatMapView heatMap(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable UUID topologyId,
            @RequestParam(defaultValue = "64") int bins) {
        return pictures.heatMap(id, topologyId, bins);
    }
}
