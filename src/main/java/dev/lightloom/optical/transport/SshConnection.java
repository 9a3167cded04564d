package dev.lightloom.optical.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lightloom.optical.Access;
import dev.lightloom.optical.Connection;
import dev.lightloom.optical.Denial;
import dev.lightloom.optical.Pacer;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelExec;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.channel.ClientChannel;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.SshException;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.jspecify.annotations.Nullable;

/** One SSH login, with a terminal that opens when it is first used, or a channel for each command. */
final class SshConnection implements Connection {
    /** A server shows one of its keys, and a fingerprint does not say of which kind, so each kind is asked for in turn. */
    private static final List<String> KEY_KINDS = List.of("ed25519", "ecdsa", "rsa");

    /** So wide and high that the switch has no cause to wrap or page. */
    private static final int TERMINAL_SIZE = 10_000;

    private static final int LONGEST_OUTPUT = 16 << 20;

    private final SshClient client;
    private final ClientSession session;
    private final int patienceMillis;
    private final Inbox screen = new Inbox();
    private @Nullable ChannelShell terminal;

    private SshConnection(SshClient client, ClientSession session, int patienceMillis) {
        this.client = client;
        this.session = session;
        this.patienceMillis = patienceMillis;
    }

    static SshConnection open(Access access, double seconds) throws IOException {
        String pinned = SshKeys.pinnedFingerprint(access);
        Set<String> strangers = ConcurrentHashMap.newKeySet();
        for (String kind : KEY_KINDS) {
            AtomicBoolean wrongKey = new AtomicBoolean();
            SshClient client = client(kind, Transports.millis(seconds));
            // The key is judged before any credential is sent.
            client.setServerKeyVerifier((session, address, key) -> {
                String shown = KeyUtils.getFingerPrint(key);
                wrongKey.set(!shown.equals(pinned));
                strangers.add(shown);
                return !wrongKey.get();
            });
            try {
                return logIn(client, access, Transports.millis(seconds));
            } catch (IOException | RuntimeException e) {
                client.stop();
                if (e instanceof SshException refused
                        && refused.getDisconnectCode() == SshConstants.SSH2_DISCONNECT_NO_MORE_AUTH_METHODS_AVAILABLE) {
                    throw new Denial("the SSH login was refused; check username, and password or private-key");
                }
                if (!wrongKey.get()) {
                    throw new IOException("SSH failed: " + e.getMessage(), e);
                }
            }
        }
        throw new Denial("the host key is " + String.join(" or ", strangers) + ", but host-key pins " + pinned
                + "; if the switch really has a new key, change the setting");
    }

    private static SshClient client(String keyKind, int patienceMillis) {
        SshClient client = SshClient.setUpDefaultClient();
        // Left alone, the library would consult the SSH configuration and keys of the user who runs the service.
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
        client.setSignatureFactories(client.getSignatureFactories().stream()
                .filter(factory -> !factory.getName().contains("-cert-"))
                .sorted(Comparator.comparing(factory -> !factory.getName().contains(keyKind)))
                .toList());
        // The library's first choice, sntrup761, takes 40 ms for a key. ML-KEM resists the same attacks in under one.
        client.setKeyExchangeFactories(client.getKeyExchangeFactories().stream()
                .sorted(Comparator.comparing(factory -> !factory.getName().startsWith("mlkem768x25519")))
                .toList());
        CoreModuleProperties.NIO_WORKERS.set(client, 1);
        CoreModuleProperties.TCP_NODELAY.set(client, true);
        CoreModuleProperties.IDLE_TIMEOUT.set(client, Duration.ZERO);
        CoreModuleProperties.WAIT_FOR_SPACE_TIMEOUT.set(client, Duration.ofMillis(patienceMillis));
        CoreModuleProperties.STOP_WAIT_TIME.set(client, Duration.ofMillis(patienceMillis));
        return client;
    }

    private static SshConnection logIn(SshClient client, Access access, int patienceMillis) throws IOException {
        client.start();
        ClientSession session = client.connect(access.username(), access.host(), access.port())
                .verify(patienceMillis)
                .getSession();
        SshKeys.identities(access).forEach(session::addPublicKeyIdentity);
        if (access.password() != null) {
            session.addPasswordIdentity(access.password());
        }
        session.auth().verify(patienceMillis);
        return new SshConnection(client, session, patienceMillis);
    }

    @Override
    public void write(String text) throws IOException {
        OutputStream keyboard = terminal().getInvertedIn();
        keyboard.write(text.getBytes(ISO_8859_1));
        keyboard.flush();
    }

    @Override
    public String read(double seconds) throws IOException {
        terminal();
        String text = screen.take(seconds);
        if (text == null) {
            throw new EOFException("the switch closed the connection");
        }
        return text;
    }

    private ChannelShell terminal() throws IOException {
        if (terminal == null) {
            checkOpen();
            ChannelShell shell = session.createShellChannel();
            shell.setPtyColumns(TERMINAL_SIZE);
            shell.setPtyLines(TERMINAL_SIZE);
            start(shell, screen);
            terminal = shell;
        }
        return terminal;
    }

    @Override
    public Exit exec(String command, double seconds) throws IOException {
        checkOpen();
        ChannelExec channel = session.createExecChannel(command);
        try {
            Inbox inbox = new Inbox();
            start(channel, inbox);
            double deadline = Pacer.REAL.now() + seconds;
            StringBuilder output = new StringBuilder();
            for (String text = ""; text != null; text = inbox.take(deadline - Pacer.REAL.now())) {
                if (output.append(text).length() > LONGEST_OUTPUT || Pacer.REAL.now() > deadline) {
                    throw new IOException(String.format(Locale.ROOT, "no complete answer within %.1f s", seconds));
                }
            }
            Integer status = channel.getExitStatus();
            if (status == null) {
                throw new EOFException("the switch closed the connection");
            }
            return new Exit(status, output.toString());
        } finally {
            channel.close(false);
        }
    }

    private void checkOpen() throws IOException {
        if (!session.isOpen()) {
            throw new EOFException("the switch closed the connection");
        }
    }

    private void start(ClientChannel channel, Inbox inbox) throws IOException {
        channel.setOut(inbox);
        channel.setErr(inbox);
        channel.addCloseFutureListener(closed -> inbox.end());
        channel.open().verify(patienceMillis);
    }

    @Override
    public void close() {
        client.stop();
    }
}
