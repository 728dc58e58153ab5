package potluck.web;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import potluck.engine.Refusal;
import potluck.engine.Typed;

/**
 * Where the server can be reached.
 *
 * @param host as it was given with --host
 */
record Site(String host, InetAddress address) {
    private static final Pattern NUMERIC = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");
    private static final List<String> LOOPBACK = List.of("localhost", "127.0.0.1", "[::1]");

    static Site of(String host) {
        try {
            if (host.isBlank()) {
                throw new UnknownHostException();
            }
            return new Site(host, InetAddress.getByName(host));
        } catch (UnknownHostException unknown) {
            throw new Refusal(Typed.quote(host) + " is not an address. Use 0.0.0.0 to let other devices join.")
                    .about("host");
        }
    }

    /**
     * Whether a Host header means this server. Another site can point its own name at this machine, but it cannot make
     * a browser send a bare number or one of these names.
     */
    boolean answersTo(String hostHeader) {
        String name = withoutPort(hostHeader);
        return LOOPBACK.contains(name)
                || name.equals(inUrl(Typed.word(host)))
                || name.equals(inUrl(address.getHostAddress()))
                || (address.isAnyLocalAddress() && NUMERIC.matcher(name).matches());
    }

    /** The address for this machine's own browser. */
    String local(int port) {
        return url(address.isAnyLocalAddress() ? "127.0.0.1" : host, port);
    }

    /** An address that other devices can reach, if there is one. */
    Optional<String> shared(int port) throws SocketException {
        if (!address.isAnyLocalAddress()) {
            return Optional.of(url(host, port)).filter(url -> !address.isLoopbackAddress());
        }
        List<InetAddress> found = new ArrayList<>();
        for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            // Bridges for containers and virtual machines lead nowhere that a tablet can go.
            if (card.isUp() && !card.isLoopback() && !card.getName().matches("(docker|br-|veth|virbr|vmnet|vbox).*")) {
                found.addAll(Collections.list(card.getInetAddresses()));
            }
        }
        return found.stream()
                .filter(each -> each instanceof Inet4Address && !each.isLinkLocalAddress())
                .min(Comparator.comparing(each -> !each.isSiteLocalAddress()))
                .map(each -> url(each.getHostAddress(), port));
    }

    /** The address that a visitor came by is known to work, so it is the best one to pass on. */
    Optional<String> shared(int port, String hostHeader) throws SocketException {
        boolean fromOutside = !LOOPBACK.contains(withoutPort(hostHeader)) && !hostHeader.startsWith("0.0.0.0");
        return address.isAnyLocalAddress() && fromOutside ? Optional.of("http://" + hostHeader + "/") : shared(port);
    }

    private static String withoutPort(String hostHeader) {
        return Typed.word(hostHeader).replaceFirst(":\\d+$", "");
    }

    private static String url(String name, int port) {
        return "http://" + inUrl(name) + ":" + port + "/";
    }

    private static String inUrl(String name) {
        return name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name;
    }
}
