package potluck.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScorekeepersAndFacesTest extends ServerTest {
    @Test
    void aLaggingScorekeeperCannotUndoOrFollowATurnThatTheyNeverSaw() {
        String table = client.create("{'game': 'chicago', 'seats': [{'name': 'Ann'}], 'keepScore': true}");
        String seen = client.post(table + "/turns", "{'turn': 0, 'outcome': '1+2'}")
                .json()
                .text("version");
        client.post(table + "/undo", "{'turn': 1, 'version': '" + seen + "'}").expect(200);
        client.post(table + "/turns", "{'turn': 0, 'outcome': '2+2'}").expect(200);
        client.post(table + "/undo", "{'turn': 1, 'version': '" + seen + "'}").expect(409);
        client.post(table + "/turns", "{'turn': 1, 'version': '" + seen + "', 'outcome': '1+1'}")
                .expect(409);
        assertThat(client.get(table + "/file").json().show("outcomes")).isEqualTo("['2+2']");
        client.post(table + "/undo", "{'turn': 1}").expect(200);
    }

    @Test
    void aFaceTravelsWithTheSavedGameAndItsRematchEvenIfItIsUnknown() {
        String seats =
                "[{'name':'Ann','human':true,'face':'frog'},{'name':'Ben','human':true,'face':'yeti'},{'name':'Cy','human':true}]";
        String saved = client.get(client.create("{'game': 'chicago', 'seats': " + seats + "}") + "/file")
                .body();
        assertThat(client.post(client.create(saved) + "/rematch", "").json().show("seats"))
                .isEqualTo(seats);
        assertThat(client.get(client.create(saved.replace("\"frog\"", "7")))
                        .json()
                        .show("seats.0"))
                .doesNotContain("face");
        assertThat(client.post("/api/tables", "{'game': 'chicago', 'seats': [{'face': 7}]}")
                        .expect(400)
                        .json()
                        .text("field"))
                .isEqualTo("seats[0].face");
    }
}
