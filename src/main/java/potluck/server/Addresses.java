package potluck.server;

import io.javalin.http.Context;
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
import potluck.text.UserText;

/**
 * Where the server can be reached.
 *
 * @param host as it was given with --host
 */
record Addresses(String host, InetAddress address) {
    private static final Pattern NUMERIC = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");
    private static final List<String> LOOPBACK = List.of("localhost", "127.0.0.1", "[::1]");

    /** Containers, virtual machines and VPNs, which a tablet cannot usually reach. */
    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|podman|cni|lx[cd]|u?tun|tap|wg|ppp|zt|tailscale)"
                    + "|virtual|vpn|vmware|wireguard");

    /** An address of this computer, and the name of the network card that has it. */
    record Card(String name, InetAddress address) {}

    static Addresses of(String host) {
        try {
            if (host.isBlank()) {
                throw new UnknownHostException();
            }
            return new Addresses(host, InetAddress.getByName(host));
        } catch (UnknownHostException unknown) {
            throw UserText.refusal(host, "is not an address. Use 0.0.0.0 to let other devices join.")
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
                || name.equals(inUrl(UserText.word(host)))
                || name.equals(inUrl(address.getHostAddress()))
                || (address.isAnyLocalAddress() && NUMERIC.matcher(name).matches())
                || namesOf(computerName()).contains(name);
    }

    static List<String> namesOf(String computer) {
        String name = UserText.word(computer);
        String first = name.split("\\.", -1)[0];
        return List.of(name, first, first + ".local", first + ".local.");
    }

    static String computerName() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException notListed) {
            // The name is known even where it leads to no address, and the message starts with it.
            return String.valueOf(notListed.getMessage()).split(":", -1)[0];
        }
    }

    /** The address for this machine's own browser. */
    String local(int port) {
        return url(address.isAnyLocalAddress() ? "127.0.0.1" : host, port);
    }

    /** The addresses that other devices may be able to reach, the likeliest first. */
    List<String> shared(int port) throws SocketException {
        if (!address.isAnyLocalAddress()) {
            return address.isLoopbackAddress() ? List.of() : List.of(url(host, port));
        }
        List<Card> cards = new ArrayList<>();
        for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            String name = card.isPointToPoint() ? "vpn" : card.getName() + " " + card.getDisplayName();
            if (card.isUp() && !card.isLoopback()) {
                card.inetAddresses().forEach(each -> cards.add(new Card(name, each)));
            }
        }
        return likeliestFirst(cards).stream().map(each -> url(each, port)).toList();
    }

    /** Home networks mostly use 192.168, schools and VPNs 10, and containers 172. */
    static List<String> likeliestFirst(List<Card> cards) {
        return cards.stream()
                .filter(card -> card.address() instanceof Inet4Address
                        && !card.address().isLinkLocalAddress())
                .sorted(Comparator.comparing(
                                (Card card) -> VIRTUAL.matcher(card.name()).find())
                        .thenComparing(card -> !card.address().isSiteLocalAddress())
                        .thenComparing(card -> !card.address().getHostAddress().startsWith("192.168."))
                        .thenComparing(card -> !card.address().getHostAddress().startsWith("10.")))
                .map(card -> card.address().getHostAddress())
                .toList();
    }

    Optional<String> shared(Context request) throws SocketException {
        return shared(request.req().getLocalPort(), OriginGuard.header(request, "Host"));
    }

    /** The address that a visitor came by is known to work, so it is the best one to pass on. */
    Optional<String> shared(int port, String hostHeader) throws SocketException {
        boolean fromOutside = !LOOPBACK.contains(withoutPort(hostHeader)) && !hostHeader.startsWith("0.0.0.0");
        return address.isAnyLocalAddress() && fromOutside
                ? Optional.of("http://" + hostHeader + "/")
                : shared(port).stream().findFirst();
    }

    private static String withoutPort(String hostHeader) {
        return UserText.word(hostHeader).replaceFirst(":\\d+$", "");
    }

    static String url(String name, int port) {
        return "http://" + inUrl(name) + ":" + port + "/";
    }

    private static String inUrl(String name) {
        return name.contains(":") && !name.startsWith("[") ? "[" + name + "]" : name;
    }
}
