package potluck.browser;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM which classes it cannot compile. Each has a stand-in here, with "Browser" before its name. */
public final class StandIns extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        replace(sink, "potluck.text", "Unicode");
        replace(sink, "com.fasterxml.jackson.core.io", "NumberOutput");
        replace(sink, "org.apache.commons.rng.core.source64", "PhiloxSupport");
    }

    private static void replace(SubstitutionSink sink, String inPackage, String name) {
        sink.selectClasses(named(inPackage + "." + name))
                .replacePackage(inPackage, "potluck.browser")
                .simpleNamePrefix("Browser");
    }
}
