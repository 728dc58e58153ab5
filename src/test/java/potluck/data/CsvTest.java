package potluck.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ann      | Ann
            2+3      | 2+3
            =1+1     | '=1+1
            +1       | '+1
            -1       | '-1
            @A1      | '@A1
            a,b      | "a,b"
            a;=1     | "a;=1"
            ="x"     | "'=""x""\"
            """)
    void textStaysText(String text, String cell) {
        assertThat(new Csv(List.of("name"), List.of(new Fields().put("name", text))).plain())
                .isEqualTo("name\n" + cell + "\n");
    }

    @Test
    void numbersAreWrittenInFullAndGapsStayEmpty() {
        Fields row = new Fields().put("a", 1.0 / 3).put("b", 0.0).put("d", 7);
        assertThat(new Csv(List.of("a", "b", "c", "d"), List.of(row)).plain())
                .isEqualTo("a,b,c,d\n0.3333333333333333,0,,7\n");
    }

    @Test
    void excelGetsAMarkItsLineEndingsAndItsOwnDecimals() {
        Csv table = new Csv(
                List.of("a", "b"), List.of(new Fields().put("a", "Zoë J.").put("b", 1.5e-7)));

        assertThat(table.forExcel('.')).isEqualTo("\uFEFFa,b\r\nZoë J.,1.5E-7\r\n");
        assertThat(table.forExcel(',')).isEqualTo("\uFEFFa;b\r\nZoë J.;1,5E-7\r\n");
    }
}
