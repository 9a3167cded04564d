package dev.lightloom.optical.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lightloom.optical.Access;
import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.AuthorizedKeyEntry;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import org.apache.sshd.common.util.security.SecurityUtils;

/** Reads the keys that a switch's configuration names. No message quotes one, in case it was a secret put amiss. */
final class SshKeys {
    private static final Pattern FINGERPRINT = Pattern.compile("SHA256:[A-Za-z0-9+/]{43}");

    /** A line of {@code known_hosts} has the host before this, and one of a {@code .pub} file a comment after it. */
    private static final Pattern PUBLIC_KEY = Pattern.compile("(?:ssh|ecdsa)-\\S+\\s+AAAA\\S+");

    private SshKeys() {}

    static String pinnedFingerprint(Access access) {
        String text = requireNonNull(access.hostKey());
        Matcher fingerprint = FINGERPRINT.matcher(text);
        if (fingerprint.find()) {
            return fingerprint.group();
        }
        try {
            String line =
                    PUBLIC_KEY.matcher(text).results().findFirst().orElseThrow().group();
            return KeyUtils.getFingerPrint(AuthorizedKeyEntry.parseAuthorizedKeyEntry(line)
                    .resolvePublicKey(null, PublicKeyEntryResolver.FAILING));
        } catch (IOException | GeneralSecurityException | RuntimeException e) {
            throw Refusal.impossible(
                    "host-key is neither a public key (ssh-ed25519 AAAA...) nor a SHA256:... fingerprint.");
        }
    }

    static List<KeyPair> identities(Access access) {
        List<KeyPair> keys = new ArrayList<>();
        if (access.privateKey() != null) {
            try (InputStream file = Files.newInputStream(Path.of(access.privateKey()))) {
                read(file).forEach(keys::add);
            } catch (IOException | GeneralSecurityException | RuntimeException e) {
                throw Refusal.impossible("private-key is not the path of a readable SSH key without a passphrase.");
            }
        }
        return keys;
    }

    static KeyPair hostKeyPair(String text) {
        try {
            return read(new ByteArrayInputStream(text.getBytes(UTF_8)))
                    .iterator()
                    .next();
        } catch (IOException | GeneralSecurityException | RuntimeException e) {
            throw Refusal.impossible("host-key is not the text of a private SSH key without a passphrase.");
        }
    }

    private static Iterable<KeyPair> read(InputStream file) throws IOException, GeneralSecurityException {
        return requireNonNull(SecurityUtils.loadKeyPairIdentities(null, NamedResource.ofName("key"), file, null));
    }
}
