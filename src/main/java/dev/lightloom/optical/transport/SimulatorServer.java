package dev.lightloom.optical.transport;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lightloom.optical.Access;
import dev.lightloom.optical.Connection;
import dev.lightloom.optical.Transport;
import dev.lightloom.optical.simulated.SimulatedSwitch;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.util.io.IoUtils;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.command.AbstractCommandSupport;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;
import org.jspecify.annotations.Nullable;

/** Serves a simulated switch over SSH or plain TCP. */
public final class SimulatorServer implements AutoCloseable {
    private final SimulatedSwitch device;
    private final Set<Closeable> resources = ConcurrentHashMap.newKeySet();
    private final Access access;

    /**
     * On loopback, and for SSH with a new host key.
     *
     * @param port 0 for any that is free
     */
    public SimulatorServer(SimulatedSwitch device, Transport transport, int port) throws IOException {
        this.device = device;
        access = transport == Transport.SSH
                ? listenForSsh(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), newKey())
                : listenForTcp(port);
    }

    /** Over SSH, with the private host key whose text is given. */
    public SimulatorServer(SimulatedSwitch device, InetSocketAddress address, String hostKey) throws IOException {
        this.device = device;
        access = listenForSsh(address, SshKeys.hostKeyPair(hostKey));
    }

    /** How a client reaches the switch. */
    public Access access() {
        return access;
    }

    private Access accessBy(Transport transport, int port, @Nullable String hostKey) {
        String host = InetAddress.getLoopbackAddress().getHostAddress();
        return new Access(transport, host, port, device.username(), device.password(), null, hostKey);
    }

    private Access listenForTcp(int port) throws IOException {
        ServerSocket server = new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
        resources.add(server);
        inBackground(server, () -> {
            while (!server.isClosed()) {
                Socket socket = server.accept();
                socket.setTcpNoDelay(true);
                inBackground(socket, () -> converse(socket.getInputStream(), socket.getOutputStream()));
            }
        });
        return accessBy(Transport.TCP, server.getLocalPort(), null);
    }

    private static KeyPair newKey() throws IOException {
        try {
            return KeyUtils.generateKeyPair(KeyPairProvider.ECDSA_SHA2_NISTP256, 256);
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }

    private Access listenForSsh(InetSocketAddress address, KeyPair key) throws IOException {
        SshServer server = SshServer.setUpDefaultServer();
        server.setHost(address.getAddress().getHostAddress());
        server.setPort(address.getPort());
        server.setKeyPairProvider(KeyPairProvider.wrap(key));
        server.setPasswordAuthenticator((username, password, session) -> device.admitsOverSsh(username, password));
        server.setPublickeyAuthenticator(null);
        server.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
        server.setShellFactory(channel -> new Channel(null));
        server.setCommandFactory((channel, command) -> new Channel(command));
        CoreModuleProperties.NIO_WORKERS.set(server, 2);
        CoreModuleProperties.TCP_NODELAY.set(server, true);
        server.start();
        resources.add(() -> server.stop(true));
        return accessBy(Transport.SSH, server.getPort(), KeyUtils.getFingerPrint(key.getPublic()));
    }

    /** Returns when either side hangs up. */
    private void converse(InputStream in, OutputStream out) throws IOException {
        SimulatedSwitch.Terminal terminal = device.openTerminal();
        byte[] buffer = new byte[8192];
        for (int length = 0; length >= 0; length = in.read(buffer)) {
            print(out, terminal.type(new String(buffer, 0, length, ISO_8859_1)));
        }
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(ISO_8859_1));
        out.flush();
    }

    /** A terminal if there is no command. */
    private final class Channel extends AbstractCommandSupport {
        Channel(@Nullable String command) {
            super(command, null);
        }

        @Override
        public void run() {
            try {
                if (getCommand() == null) {
                    converse(getInputStream(), getOutputStream());
                    onExit(0);
                    return;
                }
                Connection.Exit exit = device.exec(getCommand());
                if (exit != null) {
                    print(getOutputStream(), exit.output());
                    onExit(exit.status());
                }
            } catch (IOException | CancellationException e) {
                getServerSession().close(true);
            }
        }
    }

    private interface Work {
        void run() throws IOException;
    }

    private void inBackground(Closeable resource, Work work) {
        resources.add(resource);
        Thread thread = new Thread(
                () -> {
                    try (resource) {
                        work.run();
                    } catch (IOException ignored) {
                        // One side has hung up.
                    } finally {
                        resources.remove(resource);
                    }
                },
                "simulated-switch");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        resources.forEach(IoUtils::closeQuietly);
    }
}
