package potluck.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import potluck.Client;
import potluck.Program;
import potluck.Samples;
import potluck.Served;
import potluck.games.Games;

/** Has the type checker hold the page's types.js to what the engine really sends. */
@Tag("standalone")
class TypesIT {
    private final StringBuilder checks = new StringBuilder("""
        import type { Answers } from "../src/page/types.js";
        const sentBy = <R extends keyof Answers>(route: R) => <A extends Answers[R]>(answer: A) => [route, answer];
        """);

    private void check(Client client, String route, String body) {
        Client.Answer answer = body.isEmpty() ? client.get("/api/" + route) : client.post("/api/" + route, body);
        assertThat(answer.status()).as(answer.body()).isLessThan(300);
        // The checker would give every sentence in a list the places of all the others, as undefined.
        String literal = answer.body().replace("\"values\":{", "\"values\":<any>{");
        checks.append("sentBy(\"" + route + "\")(" + literal + ");\n");
    }

    private Program.Ended typeCheck(Path folder) throws Exception {
        Path file = Files.writeString(Path.of("target/answers.ts").toAbsolutePath(), checks);
        return new Program(folder)
                .run(Program.PROJECT
                        + "/node_modules/.bin/tsc --noEmit --allowJs --strict --target es2022 --skipLibCheck " + file);
    }

    @Test
    void everyAnswerHasTheFieldsThatThePageCountsOn(@TempDir Path folder) throws Exception {
        try (Served server = new Served(folder, 0)) {
            Client client = new Client(server.address());
            check(client, "page/games", "{}");
            check(client, "page/address", "");
            check(client, "page/seed", "{}");
            check(client, "page/tabs", "1,2");
            check(client, "tally?format=page", "{'dice': '6', 'event': 'odd'}");
            check(client, "tally?format=page", "{'spinner': 'a,b', 'counts': 'a,b\\n1,2'}");
            check(client, "page/sheet", "{'dice': 2, 'counts': 'N,1,2\\nAl,5,5\\nBo,50,5'}");
            check(client, "page/sheet", "{'dice': 2, 'counts': 'x'}");
            check(client, "page/sample", "{'steps': 'bag a:2,b then coin', 'event': 'a+heads'}");
            check(client, "page/sample", "{'outcomes': 'side,up', 'event': 'up'}");
            check(client, "page/steps", "{'steps': 'coin x9'}");
            check(client, "page/qr", "{'text': 'a'}");
            check(client, "page/open", Samples.resource("format-1/chicago.json"));
            for (String id : Games.ALL.ids()) {
                String game = "{'game': '" + id + "'";
                for (String route : List.of("page/link", "page/preview", "odds?format=page", "tally?format=page")) {
                    check(client, route, game + "}");
                }
                check(client, "simulations?format=page", game + ", 'games': 9}");
                check(client, "tables", game + ", 'seats': [{}, {'name': 'Ann'}]}");
                check(client, "tables", game + ", 'seats': [{}, {}]}");
            }
        }
        Program.Ended checked = typeCheck(folder);
        assertThat(checked.status()).as(checked.out()).isZero();

        checks.append("sentBy(\"page/address\")({});");
        assertThat(typeCheck(folder).out()).contains("'address' is missing");
    }
}
