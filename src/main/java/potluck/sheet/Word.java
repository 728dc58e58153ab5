package potluck.sheet;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What teachers write in a sheet, in English and Spanish. No list is complete, so an unknown word leads to a question. */
enum Word {
    /** Whose a line is. */
    NAME("name names student students pupil pupils group groups table team pair initials who player pack packet"
            + " nombre nombres alumno alumna alumnos estudiante grupo equipo mesa pareja"),
    NUMBERING("# n no nr id núm nº"),
    /** When and where a class met. */
    TITLE("period class section block date room grade year week age periodo clase curso fecha edad"),
    COMMENT("note notes comment comments remarks notas comentarios observaciones"),
    /** What is not put down as it came up. */
    GUESS("expect expected expectation predict predicted prediction predictions guess guessed guesses hunch estimate"
            + " estimated example theory theoretical hypothesis ideal should think esperado esperada esperados"
            + " esperadas hipótesis predicción predicciones prediccion previsto prevista ejemplo teoría teórico"
            + " teórica estimación"),
    /** What may not have come up in class, or may be a student's after all. */
    MADE_UP("example sample eg demo test dummy ignore simulation simulated computer exp sd students call bet best"
            + " ejemplo muestra prueba simulación mayor menor"),
    /** What is worked out from the counts. */
    DERIVED("average averages avg mean median maximum minimum probability percent percentage % relative cumulative fx"
            + " longest streak racha promedio mediana máximo mínimo probabilidad porcentaje relativa acumulada"
            + " acumulado"),
    /** Either of those when it stands alone. Among other words it may be part of a name. */
    STATISTIC("goal target mode range std standard deviation difference product highest lowest most least common"
            + " rank ratio running media moda rango diferencia producto"),
    /** Words for those that are also in the names of people and teams. */
    IN_NAMES("guess mean average think streak ideal"),
    SHARE("chance share fraction proportion fracción proporción"),
    TOTAL("total totals subtotal sum all everyone everybody overall pooled altogether grand whole class totales todos"),
    COUNT("count counts frequency observed actual absolute frecuencia absoluta observado observada"),
    /** How many trials there were. */
    TRIALS("total out tosses flips trials throws spins draws rolls lanzamientos tiradas intentos"),
    OUTCOME("outcome face side score sum total number value rolled got colour color valor cara suma número puntuación"),
    RESULT("result results outcome outcomes came actual observed resultado resultados observado"),
    TRIAL("roll trial spin toss flip throw result r t tirada lanzamiento intento giro resultado"),
    STEP("die dice d cube coin spinner bag draw ball card dado moneda ruleta bolsa bola extracción"),
    /** The marks beside the counts. */
    TALLY("tally tallies marks strichliste conteo recuento"),
    ABSENT("absent away ill sick ausente falta");

    private static final Map<String, Set<Word>> BY_SPELLING = new HashMap<>();

    static {
        for (Word word : values()) {
            for (String spelling : word.spellings.split(" ", -1)) {
                BY_SPELLING
                        .computeIfAbsent(spelling, any -> EnumSet.noneOf(Word.class))
                        .add(word);
            }
        }
    }

    private final String spellings;

    Word(String spellings) {
        this.spellings = spellings;
    }

    static Set<Word> among(List<String> spellings) {
        Set<Word> words = EnumSet.noneOf(Word.class);
        spellings.forEach(spelling -> words.addAll(BY_SPELLING.getOrDefault(spelling, Set.of())));
        return words;
    }

    boolean isSpelled(String spelling) {
        return BY_SPELLING.getOrDefault(spelling, Set.of()).contains(this);
    }
}
