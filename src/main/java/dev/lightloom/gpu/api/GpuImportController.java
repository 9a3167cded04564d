package dev.lightloom.gpu.api;

import dev.lightloom.gpu.Checks;
import dev.lightloom.gpu.format.FittedCurve;
import dev.lightloom.gpu.format.GpuInventory;
import dev.lightloom.gpu.format.NsysReport;
import dev.lightloom.platform.upload.Upload;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Turns the output of NVIDIA's tools into the parts of a plan or a pool. Nothing is stored. */
@Tag(name = "GPU imports")
@RestController
@RequestMapping("/api/v1/gpu-imports")
class GpuImportController {
    private static final DataSize LARGEST = DataSize.ofMegabytes(4);

    /** The output is held whole, with a string for each cell. */
    private static final int HEAP_PER_BYTE = 40;

    /**
     * Fit a curve to the output of bandwidthTest or of nvbandwidth --json.
     *
     * @param linkGbps the network's rate, to warn of a measurement that cannot have crossed it
     */
    @PostMapping("/curve")
    FittedCurve curve(Upload upload, @RequestParam(required = false) @Nullable Double linkGbps) throws IOException {
        return FittedCurve.read(bytes(upload), linkGbps);
    }

    /**
     * Describe a program by its nsys report cuda_gpu_mem_size_sum, as CSV.
     *
     * @param seconds how long the profiled run took, which the report does not say
     */
    @PostMapping("/applications")
    NsysReport applications(Upload upload, @RequestParam double seconds) throws IOException {
        return NsysReport.read(bytes(upload), seconds);
    }

    /**
     * Describe a host's GPUs by the CSV of nvidia-smi --query-gpu.
     *
     * @param host where their rCUDA server runs
     * @param fields the queried fields, for output without a header
     */
    @PostMapping("/gpus")
    GpuInventory gpus(
            Upload upload,
            @RequestParam(required = false) @Nullable String host,
            @RequestParam(required = false) @Nullable List<String> fields)
            throws IOException {
        Checks.word("host", host);
        return GpuInventory.read(bytes(upload), host, fields);
    }

    private static byte[] bytes(Upload upload) throws IOException {
        try (InputStream content = upload.open(LARGEST, HEAP_PER_BYTE)) {
            return content.readAllBytes();
        }
    }
}
