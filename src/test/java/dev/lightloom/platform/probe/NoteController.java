package dev.lightloom.platform.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.platform.resource.Identity;
import dev.lightloom.platform.resource.ResourceController;
import dev.lightloom.platform.resource.ResourceInfo;
import dev.lightloom.platform.resource.Resources;
import dev.lightloom.platform.upload.Upload;
import io.swagger.v3.oas.annotations.Hidden;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Hidden
@RestController
@RequestMapping("/api/v1/notes")
class NoteController extends ResourceController<NoteEntity, NoteController.NoteView> {
    private final Resources resources;

    NoteController(Resources resources) {
        super(resources, NoteEntity.class);
        this.resources = resources;
    }

    enum Colour {
        RED,
        SKY_BLUE
    }

    record Mark(
            int count, @Nullable Double weight, @Nullable Colour colour) {}

    record NoteRequest(
            @Nullable String name,
            String text,
            @Nullable UUID parentId,
            @Nullable List<Mark> marks) {}

    record NoteView(@JsonUnwrapped ResourceInfo info, String text) {}

    @PostMapping
    ResponseEntity<NoteView> create(@RequestBody NoteRequest request) {
        if (request.parentId() != null) {
            resources.referenced(NoteEntity.class, "parentId", request.parentId());
        }
        return created(
                resources.add(new NoteEntity(Identity.fresh(request.name()), request.text(), request.parentId())));
    }

    @PostMapping("/marks")
    Mark echo(@RequestBody Mark mark, @RequestParam(required = false) Colour colour) {
        return colour == null ? mark : new Mark(mark.count(), mark.weight(), colour);
    }

    @PostMapping("/uploads")
    ResponseEntity<NoteView> upload(Upload upload, @RequestParam(required = false) String name) throws IOException {
        try (InputStream content = upload.open(DataSize.ofKilobytes(64), 1)) {
            return created(resources.add(
                    new NoteEntity(Identity.fresh(name), new String(content.readAllBytes(), UTF_8), null)));
        }
    }

    @Override
    protected NoteView view(NoteEntity note) {
        return new NoteView(note.info(), note.text);
    }
}
