#include <algorithm>

#include "text/characters.hpp"
#include "text/grammar.hpp"
#include "text/language.hpp"
#include "text/numbers/numeral.hpp"
#include "text/numbers/spell.hpp"
#include "text/numbers/units.hpp"
#include "text/speech/rules.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text::speech {
namespace {

bool is_capitals(std::string_view word) {
    return !word.empty() && skip_while(word, 0, is_upper) == word.size();
}

bool is_before_figure(Cursor cursor) {
    cursor.take_space();
    return is_digit(cursor.next()) || (is_upper(cursor.next()) && roman_value(cursor.take_letters()) > 1);
}

bool follows_name(const Cursor& start) {
    const std::string_view before = start.word_before();
    return starts_with_upper(before) && !is_function_word(before, start.language);
}

std::string_view english_abbreviation(std::string_view word, bool has_stop, const Cursor& start,
                                      const Cursor& end) {
    static const WordTable always(
        "Mr=Mister|Mrs=Missus|Ms=Miz|Jr=Junior|Sr=Senior|Prof=Professor|Mt=Mount|vs=versus|etc=et cetera|"
        "e.g=for example|E.g=For example|i.e=that is|I.e=That "
        "is|approx=approximately|Inc=Incorporated|Ltd=Limited|"
        "Corp=Corporation|Bros=Brothers|Ave=Avenue|Blvd=Boulevard|Rd=Road|Hwy=Highway|Dept=Department|dept="
        "department|"
        "Ph.D=P-H-D|PhD=P-H-D|Sgt=Sergeant|Capt=Captain|Lt=Lieutenant|govt=government|w/o=without|a.k.a=also "
        "known as|"
        "aka=also known as|WWI=World War One|WWII=World War Two|N/A=not applicable|n/a=not "
        "applicable|tv=T-V");
    static const WordTable with_stop(
        "Gen=General|Col=Colonel|Maj=Major|Adm=Admiral|Gov=Governor|Sen=Senator|Rep=Representative|Rev="
        "Reverend|"
        "Pres=President|Hon=Honorable|Fr=Father|Ft=Fort|Co=Company|Univ=University|cf=compare|viz=namely|"
        "incl=including|esp=especially|avg=average|misc=miscellaneous|Messrs=Messieurs|v=versus|ft=feet");
    static const WordTable before_figure(
        "No=Number|no=number|Nos=Numbers|Fig=Figure|fig=figure|Figs=Figures|Eq=Equation|eq=equation|Vol="
        "Volume|"
        "vol=volume|p=page|pp=pages|Ch=Chapter|ch=chapter|Sec=Section|Art=Article|c=circa|ca=circa|est="
        "established|"
        "b=born|d=died|v=version");
    if (word == "St")
        return starts_with_upper(end.word_after()) && !is_function_word(end.word_after(), "en") ? "Saint"
                                                                                                : "Street";
    if (word == "Dr") return follows_name(start) && !starts_with_upper(end.word_after()) ? "Drive" : "Doctor";
    if (word == "al" && start.word_before() == "et") return "al";
    if (word == "v" && is_digit(end.next())) return "version";
    if (has_stop && is_before_figure(end) && !before_figure[word].empty()) return before_figure[word];
    return has_stop && !with_stop[word].empty() && end.next() != 0 ? with_stop[word] : always[word];
}

std::string_view vietnamese_abbreviation(std::string_view word) {
    static const WordTable table(
        "TP=thành phố|Tp=thành phố|tp=thành phố|HCM=Hồ Chí Minh|TP.HCM=thành phố Hồ Chí Minh|TPHCM=thành phố "
        "Hồ Chí Minh|"
        "VN=Việt Nam|v.v=vân vân|vv=vân vân|TS=tiến sĩ|ThS=thạc sĩ|GS=giáo sư|PGS=phó giáo sư|BS=bác sĩ|"
        "PGS.TS=phó giáo sư tiến sĩ|GS.TS=giáo sư tiến sĩ|UBND=ủy ban nhân dân|HĐND=hội đồng nhân dân|"
        "THPT=trung học phổ thông|THCS=trung học cơ sở|ĐH=đại học|NXB=nhà xuất bản|TCN=trước Công nguyên|"
        "SCN=sau Công nguyên|LHQ=Liên Hợp Quốc|CNTT=công nghệ thông tin|TNHH=trách nhiệm hữu hạn|CLB=câu lạc "
        "bộ|"
        "HLV=huấn luyện viên|ĐBSCL=đồng bằng sông Cửu Long|CSGT=cảnh sát giao thông|BHYT=bảo hiểm y tế|"
        "BHXH=bảo hiểm xã hội|VD=ví dụ|vd=ví dụ|AI=ây ai|IT=ai ti|CEO=xi i âu|TV=ti vi|FBI=ép bi ai");
    return table[word];
}

/// Three capitals are nearly always spelled, and more are spelled when they cannot be pronounced.
bool is_spelled(std::string_view capitals, const Cursor& sentence) {
    static const WordList said_as_words("RAM ROM GIF SIM PIN LAN WAN CAD DOS ZIP SAR MAC ESA FAO");
    static const WordList spelled_words(
        "US WHO LED IT AD AI ID OS LA PM UN EU UK OK IP ER MIT SAT CIA USA DOE IRA UFO IEEE UCLA NCAA IAEA "
        "OECD ACLU USDA HDMI");
    if (said_as_words.contains(capitals)) return false;
    if (spelled_words.contains(capitals)) return true;
    const std::string plain = to_nfd(capitals);
    if (plain.find_first_of("AEIOUY") == std::string::npos) return true;
    const bool is_shouted =
        is_function_word(capitals, sentence.language) || plain != capitals ||
        (sentence.is_in("en") && capitals.size() == 3 && word_commonness(capitals) >= 4.2);
    if (is_shouted || capitals.size() > 4) return false;
    return capitals.size() <= 3 || (sentence.is_in("vi") && plain.find_first_of("AEIOUY") != 1);
}

/// Whether a lone "A" is the letter rather than the article.
bool is_letter_a(const Cursor& start, const Cursor& end) {
    if (is_digit(start.previous()) || !is_space(end.next())) return true;
    const bool is_mid_sentence =
        !start.word_before().empty() && start.at(start.position - 1).previous() != '.';
    return is_mid_sentence && !starts_with_upper(end.word_after());
}

bool is_monarch(std::string_view name) {
    static const WordList names(
        "Alexander Alfonso Amenhotep Benedict Boniface Carlos Catherine Charles Christian Clement Cleopatra "
        "Constantine "
        "Cyrus Darius David Edward Elizabeth Felipe Ferdinand Francis Frederick George Gregory Gustav Harald "
        "Henry "
        "Innocent Isabella Ivan James John Joseph Julius Justinian Leo Leopold Louis Ludwig Mary Mehmed "
        "Napoleon Nicholas "
        "Otto Paul Pedro Peter Philip Pius Ptolemy Rama Ramesses Ramses Richard Robert Thutmose Urban Victor "
        "Wilhelm William Xerxes");
    return names.contains(name);
}

}  // namespace

std::string spell_letters(std::string_view letters, const Cursor& sentence) {
    static const WordTable vietnamese(
        "a=a|b=bê|c=xê|d=đê|đ=đê|e=e|f=ép|g=giê|h=hát|i=i|j=gi|k=ca|l=e lờ|m=em|n=en|o=ô|p=pê|q=quy|r=e "
        "rờ|s=ét|t=tê|"
        "u=u|v=vê|w=vê kép|x=ích|y=i|z=dét");
    std::string words;
    for (const char32_t character : to_code_points(to_lower(letters))) {
        const std::string letter = to_utf8({&character, 1});
        if (!words.empty()) words += sentence.is_in("vi") ? ' ' : '-';
        words += sentence.is_in("vi") && !vietnamese[letter].empty() ? std::string(vietnamese[letter])
                                                                     : capitalised(letter);
    }
    // espeak-ng takes an "A" for the article when it is alone, or last after a hyphen.
    if (!sentence.is_in("en") || !words.ends_with('A')) return words;
    std::ranges::replace(words, '-', '.');
    return words == "A" ? "eigh" : words;
}

Said say_abbreviation(Cursor& cursor) {
    const Cursor start = cursor;
    if (!cursor.at_word_start() || (!cursor.is_in("en") && !cursor.is_in("vi"))) return std::nullopt;
    // The ends of "P", "P.S" and "P.S.T", to try the longest first.
    std::vector<Cursor> ends;
    while (ends.size() < 6 && !cursor.take_letters().empty()) {
        ends.push_back(cursor);
        if (cursor.take_one_of(U"./") == 0) break;
    }
    for (; !ends.empty(); ends.pop_back()) {
        cursor = ends.back();
        const std::string_view word = start.text.substr(start.position, cursor.position - start.position);
        if (is_apostrophe(cursor.next()) || cursor.next() == '-') continue;
        const bool has_stop = cursor.take(".");
        const std::string_view said = cursor.is_in("vi")
                                          ? vietnamese_abbreviation(word)
                                          : english_abbreviation(word, has_stop, start, cursor);
        if (!said.empty()) return std::string(said);

        std::string letters(word);
        std::erase(letters, '.');
        const bool is_dotted = ends.size() > 1 && count_characters(letters) == ends.size();
        if (is_dotted || (has_stop && is_capitals(word) && count_characters(word) == 1))
            return spell_letters(letters, cursor);
    }
    return std::nullopt;
}

Said say_roman_numeral(Cursor& cursor) {
    static const WordList cues(
        "war chapter part act scene book volume section article title type phase stage class level grade "
        "bowl lecture "
        "appendix table figure plate episode mark saturn vatican kỷ kỉ thứ chương phần mục khoản điều đoạn "
        "lục khóa khoá "
        "số quý tập hội chiến cấp loại");
    const Cursor start = cursor;
    const std::string_view letters = cursor.at_word_start() ? cursor.take_letters() : "";
    const int value = letters.size() <= 15 ? roman_value(letters) : 0;
    if (value == 0 || !cursor.at_word_end()) return std::nullopt;
    const std::string_view before =
        start.at(start.position - std::min<std::size_t>(start.position, 1)).previous() == '.'
            ? ""
            : start.word_before();
    const bool has_cue = cues.contains(to_lower(before)) || (before == "năm" && value > 1000);
    const bool is_small = letters.find_first_not_of("IVX") == std::string_view::npos;
    const bool is_plain_to_see =
        is_small && letters.size() > 1 && letters != "XXX" && (follows_name(start) || letters.contains("II"));
    const std::string number = spell_cardinal(value, cursor.language);
    if (cursor.is_in("vi")) {
        // In lower case, some numerals are also the first syllable of a word: "vi khuẩn", "xi măng".
        const bool is_syllable =
            (letters == "vi" || letters == "xi" || letters == "di" || letters == "li" || letters == "mi") &&
            !cursor.word_after().empty();
        const bool is_lettered = letters.size() == 1 && value > 10;
        if (!is_plain_to_see && (!has_cue || is_syllable || is_lettered)) return std::nullopt;
        return before == "thứ" ? spell_ordinal(value, "vi").substr(std::string_view("thứ ").size()) : number;
    }
    if (!cursor.is_in("en")) return is_plain_to_see ? Said(number) : std::nullopt;
    if (!is_capitals(letters) || (letters.size() == 1 && !is_small)) return std::nullopt;
    if (to_lower(cursor.word_after()) == "century") return spell_ordinal(value, "en");
    const bool is_initial = letters.size() == 1 && cursor.next() == '.' &&
                            starts_with_upper(cursor.at(cursor.position + 1).word_after());
    const bool is_pronoun =
        letters == "I" && (is_apostrophe(cursor.next()) ||
                           (!starts_with_upper(before) && before != "type" && before != "phase"));
    if (is_pronoun) return std::nullopt;
    if (is_small && is_monarch(before) && !is_initial)
        return "the " + capitalised(spell_ordinal(value, "en"));
    if (!has_cue && !is_plain_to_see) return std::nullopt;
    return starts_with_upper(before) ? capitalised(number) : number;
}

Said say_acronym(Cursor& cursor) {
    const Cursor start = cursor;
    if (is_letter(cursor.previous()) || is_apostrophe(cursor.previous()) ||
        (!cursor.is_in("en") && !cursor.is_in("vi")))
        return std::nullopt;
    std::string_view letters = cursor.take_letters();
    const bool is_plural = letters.size() > 2 && letters.ends_with('s');
    if (is_plural) letters.remove_suffix(1);
    if (!is_capitals(letters)) return std::nullopt;
    Cursor ahead = cursor;
    const bool is_possessive = ahead.take_one_of(U"'’") != 0 && ahead.take_letters() == "s";
    const bool is_in_code = is_digit(cursor.next()) || is_digit(start.previous());
    if (count_characters(letters) == 1) {
        const bool needs_name = cursor.is_in("vi")
                                    ? !std::string_view("AEIOUY").contains(to_nfd(letters).front())
                                    : letters == "A" && !is_possessive && is_letter_a(start, cursor);
        return needs_name ? Said(spell_letters(letters, cursor)) : std::nullopt;
    }
    const bool is_short_code = is_in_code && letters.size() == 2;
    if (!is_short_code && !is_spelled(letters, cursor)) return std::nullopt;
    if (is_possessive) cursor = ahead;
    return spell_letters(letters, cursor) + (cursor.is_in("en") && (is_plural || is_possessive) ? "'s" : "");
}

}  // namespace rw::text::speech
