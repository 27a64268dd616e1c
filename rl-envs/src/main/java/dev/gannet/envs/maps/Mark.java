package dev.gannet.envs.maps;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a text says of flying over a shape. No list of words is complete, so safety does not rest on this one: a shape
 * that it misses is still never chosen from among others.
 */
enum Mark {
    NONE,
    /** It speaks of a ban, but perhaps of another shape's, as in "field with no-fly zones". */
    DOUBTFUL,
    FORBIDDEN;

    /** Each begins a word. */
    private static final String BANS = "no ?(fly|flight|drone|uav|uas|go\\b|entry|access|overfl)|"
            + "(do ?not|don t|dont|never) ?(fly|enter|overfly|survey|cross)|nfz|tfr\\b|frz\\b|keep ?(out|off|away|clear)|"
            + "exclu(sion|de|sao|so)|forbid|prohibi|restri(cted|ngid|t[ao])|off ?limits|out of bounds|"
            + "not (allowed|permitted)|(dis|un)(allowed|authori[sz]ed)|nicht (erlaubt|gestattet)|sperr(?!y|in)|gesperrt|nicht (uber)?fliegen|ausschluss|tabu|interdi|ne pas (sur)?voler|zone reglementee|"
            + "no (sobre)?volar|nao (sobre)?voar|proibi|vietat|divieto|interdett|non (sor)?volare|zakaz|zabron|yasak|"
            + "tiltott|tilos|interzis|dilarang|terlarang|larangan|cam bay";

    /** Each may stand anywhere, in languages that join their words. */
    private static final String JOINED_BANS = "verbot|verbod|sperrgebiet|sperrzone|beschrankung|forbud|forbjud|kielto|"
            + "kiellet|запрет|запрещ|заборон|бесполет|απαγορ|禁飞|禁飛|禁止|禁区|禁區|限飞|금지|حظر|محظور|ممنوع|אסור|"
            + "ห้าม|निषिद्ध|प्रतिबंधित";

    private static final Pattern BAN = Pattern.compile("\\b(" + BANS + ")|" + unaccented(JOINED_BANS));
    private static final Pattern DANGER = Pattern.compile(
            "\\b(restrict|exclusive|avoid|danger|hazard|obstacle|obstruction|control zone|hindernis|gefahr|peligro|"
                    + "(ctr|atz|tma|cta|matz)\\b|air ?space|airport|airfield|aerodrom|heli(port|pad)|prison|militar|luftraum|kontrollzone|flughafen|flugplatz|aeropuerto|aeroport)");
    private static final Pattern DENIED =
            Pattern.compile("\\b(not?|non|nicht|keine?|pas|sin|sem) (restri|prohib|forbid|exclu)\\w*");
    private static final Pattern RELATING = Pattern.compile(
            "\\b(with|without|and|except|excluding|minus|outside|around|"
                    + "near|next|beside|mit|ohne|und|neben|avec|sans|hors|con|sin|com|sem|senza|met|zonder|not|non|nicht|keine?)\\b");

    static Mark of(String text) {
        String words = DENIED.matcher(words(text)).replaceAll("");
        Matcher ban = BAN.matcher(words);
        if (ban.find()) {
            return RELATING.matcher(words.substring(0, ban.start())).find() ? DOUBTFUL : FORBIDDEN;
        }
        return DANGER.matcher(words).find() ? DOUBTFUL : NONE;
    }

    Mark atLeast(Mark other) {
        return compareTo(other) >= 0 ? this : other;
    }

    Mark atMost(Mark other) {
        return compareTo(other) <= 0 ? this : other;
    }

    /** In lower case, without accents, and with one space for any punctuation and between camel-case words. */
    static String words(String text) {
        return unaccented(text.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " "))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip();
    }

    private static String unaccented(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
    }
}
