#include "script/wishes.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "script/required_lines.hpp"
#include "script/script_file.hpp"
#include "text/language.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::script {
namespace {

using Kind = Wish::Kind;

constexpr int persons_tier = 5;
constexpr std::size_t max_reason_bytes = 4000;
constexpr double shortest_seconds = 10;
constexpr double longest_seconds = 3600;

std::size_t count_words_in(const Topic& topic, const Line& line) {
    const Sentence& sentence = line.sentence();
    Terms keys = sentence.terms;
    for (const std::string* words : {&sentence.text, &line.fact->section}) {
        for (const std::string_view word : text::split_words(*words, sentence.language)) {
            keys.insert(text::match_key(word));
        }
    }
    return std::ranges::count_if(topic.words, [&](const auto& forms) {
        // "Russia" also finds "Russian", but "art" must not find "artery".
        const auto longer = keys.lower_bound(forms.second);
        const bool has_derived = forms.second.size() >= 5 && sentence.is_english() && longer != keys.end() &&
                                 longer->starts_with(forms.second);
        return has_derived || keys.contains(forms.first) || keys.contains(forms.second) ||
               keys.contains(forms.first + "s");
    });
}

std::optional<double> length_asked(std::string_view clause, double draft_seconds) {
    static const Pattern amount(
        R"(\b(\d+(?:[.,]\d+)?|half an?|an?|one|two|three|five|ten|nửa|một|hai|ba)[ -]?(?:((?<=\d ?)s|secs?|seconds|(?<=\d[ -]?)second|giây)|mins?|minutes?|phút)\b)");
    static const text::WordTable numbers(
        "half a=0.5|a=1|one=1|two=2|three=3|five=5|ten=10|nửa=0.5|một=1|hai=2|ba=3");
    static const Pattern shorter(
        R"(\b(?:shorte[rn]|too long|briefer|trim|tighte[rn]|cut it|less long|ngắn (?:hơn|lại|gọn|bớt)|rút (?:ngắn|gọn)|dài quá|quá dài)\b)");
    static const Pattern longer(
        R"(\b(?:longer|lengthen|too short|extend|expand|more detail(?:s|ed)?(?! on| about)|dài (?:hơn|thêm|ra)|ngắn quá|quá ngắn|chi tiết hơn)\b)");
    static const Pattern relative(
        R"(\bby\b|(?:seconds?|minutes?|\ds) (?:shorter|longer|less|more|too)\b|\b(?:bớt|thêm) \d)");
    static const Pattern halved(R"(\bhalf (?:as long|the length)|\b(?:in|by) half\b|\bmột nửa\b)");
    static const Pattern doubled(R"(\btwice as long|\bdouble\b|\bdài gấp đôi\b)");
    static const Pattern ceiling(
        R"(\b(?:under|below|less than|at most|no (?:more|longer) than|max\w*|dưới|tối đa)\b)");
    const double direction = shorter.found_in(clause) ? -1 : longer.found_in(clause) ? 1 : 0;
    if (const auto match = amount.find(clause)) {
        std::string figure(text::has_digit(match->groups[1]) ? match->groups[1]
                                                             : numbers[text::to_lower(match->groups[1])]);
        std::ranges::replace(figure, ',', '.');
        double seconds = 0;
        std::from_chars(figure.data(), figure.data() + figure.size(), seconds);
        if (match->groups[2].empty()) seconds *= 60;
        if (direction != 0 && relative.found_in(clause)) return draft_seconds + direction * seconds;
        if (seconds > 0) return ceiling.found_in(clause) ? 0.92 * seconds : seconds;
    }
    if (halved.found_in(clause)) return draft_seconds / 2;
    if (doubled.found_in(clause)) return draft_seconds * 2;
    return direction == 0 ? std::nullopt : std::optional(draft_seconds * (1 + 0.3 * direction));
}

/// Reads one reason against the draft that it turned down.
class ReasonReader {
public:
    ReasonReader(Script draft, double draft_seconds)
        : draft_(std::move(draft)), draft_seconds_(draft_seconds) {}

    std::vector<Wish> wishes;

    /// A red gate quotes the sentence at fault.
    void read_gate(std::string_view reason) {
        for (const ScriptSentence& sentence : draft_.sentences) {
            if (reason.contains(sentence.text)) add(Kind::drop, sentence.text);
        }
    }

    void read_person(std::string_view reason) {
        static const Pattern research(R"((?s)^\s*research\s*:(.*))");
        static const Pattern clause(
            R"((?:"[^"]*"|“[^”]*”|[.,](?=\d)|(?! (?:and|but|và|nhưng) (?:make|keep|drop|cut|remove|focus|add|use|start|open|end|more|less|fewer|the|it|too|shorter|longer|simpler|bỏ|thêm|nói|tập|ngắn|dài)\b)[^.,;!?\n"“])+)");
        if (const auto request = research.find(reason)) {
            add(Kind::focus, request->groups[1]);
            return;
        }
        for (const Pattern::Match& match : clause.find_all(reason)) read_clause(match.groups[0]);
    }

private:
    bool add(Kind kind, std::string_view phrase) {
        Topic topic(phrase, draft_.language);
        if (topic.words.empty()) return false;
        wishes.push_back({kind, std::move(topic)});
        return true;
    }

    bool add_sentence(Kind kind, std::size_t index) {
        return index < draft_.sentences.size() && add(kind, draft_.sentences[index].text);
    }

    bool add_named(Kind kind, const Pattern& pattern, std::string_view clause) {
        const auto match = pattern.find(clause);
        return match && add(kind, match->groups[1]);
    }

    bool add_if(Kind kind, const Pattern& pattern, std::string_view clause) {
        const bool is_asked = pattern.found_in(clause);
        if (is_asked) wishes.push_back({kind});
        return is_asked;
    }

    bool read_place(std::string_view clause) {
        static const Pattern open_on(
            R"(\b(?<!n't |not |đừng )(?:(?:open|start|begin|lead) (?:it )?(?:with|on)|(?:mở|bắt) đầu (?:bằng|với)) (?!.*\b(?:question|hook|something|better|different|another|câu hỏi)\b)(.+))");
        static const Pattern end_on(
            R"(\b(?<!n't |not |đừng )(?:(?:end|finish|close) (?:it )?(?:with|on)|kết (?:thúc )?(?:bằng|với)) (?!.*\b(?:payoff|something|better|different|another)\b)(.+))");
        static const Pattern hook(
            R"(\b(?:hook|open(?:ing|er)?|intro\w*|start|beginning|first (?:line|sentence)|mở đầu|mở bài|câu đầu)\b)");
        static const Pattern ending(
            R"(\b(?:ending|end|outro|payoff|conclusion|closing|last (?:line|sentence)|kết thúc|(?:câu|phần|đoạn) (?:kết|cuối))\b)");
        static const Pattern numbered(R"(\b(?:sentence|line|câu) (?:số |number |#)?(\d{1,4})\b)");
        if (add_named(Kind::open_on, open_on, clause) || add_named(Kind::end_on, end_on, clause)) return true;
        if (const auto match = numbered.find(clause)) {
            return add_sentence(Kind::drop, std::stoul(std::string(match->groups[1])) - 1);
        }
        const bool has_new_hook = hook.found_in(clause) && add_sentence(Kind::new_hook, 0);
        return (ending.found_in(clause) && add_sentence(Kind::new_ending, draft_.sentences.size() - 1)) ||
               has_new_hook;
    }

    bool read_manner(std::string_view clause) {
        static const Pattern simpler(
            R"(\b(?:simpl\w+|plain\w*|easier|jargon|technical|complicated|complex|confusing|dense|hard to (?:follow|understand)|kids|children|beginners?|)"
            R"((?:short|long)(?:er)? sentences|sentences are too long|đơn giản|dễ hiểu|khó hiểu|phức tạp|câu (?:quá )?(?:ngắn|dài))\b)");
        static const Pattern fewer_figures(
            R"(\b(?:fewer|less|no|too many|without|drop|cut|remove|ít|bớt|bỏ|quá nhiều) (?:the |of the |các )?(?:numbers|figures|statistics|stats|dates|(?:con )?số(?: liệu)?)\b)");
        static const Pattern more_figures(
            R"(\b(?:more|add|needs?|too few|thêm|nhiều) (?:some |concrete |các )?(?:numbers|figures|statistics|stats|data|(?:con )?số(?: liệu)?)\b)");
        return add_if(Kind::fewer_figures, fewer_figures, clause) ||
               add_if(Kind::more_figures, more_figures, clause) || add_if(Kind::simpler, simpler, clause);
    }

    void read_clause(std::string_view clause) {
        static const Pattern praise(
            R"(\b(?:is|was|are) (?:good|great|fine|ok|okay|perfect)\s*$|^\s*(?:keep|i like|i love|giữ) (?!it\b))");
        static const Pattern quoted(R"(["“]([^"”]+)["”]|(?<!\w)'([^']+)'(?!\w))");
        static const Pattern drop(
            R"(\b(?:drop|remove|cut(?: out)?|skip|omit|delete|lose|avoid|leave out|take out|get rid of|without|nothing about|no more|no mention of|less(?: about| on| of)?|too much(?: about| on)?|)"
            R"((?:don['’]?t|do not|never|stop) \w+(?: about| on)?|bỏ|x(?:óa|oá)|bớt|(?:đừng|không) (?:nói|nhắc|đề cập)) (.+))");
        static const Pattern focus(
            R"(\b(?:(?:focus|concentrate)(?: more)? on|more (?:\w+ )?(?:about|on)|(?:talk|be|it|what) about|mention|include|add|explain|cover|emphasi[sz]e|tập trung(?: vào)?|nói(?: thêm)? về|thêm|nhấn mạnh|giải thích) (.+))");
        static const Pattern instead(R"(^(.+?) (?:instead of|rather than|thay vì) (.+))");
        if (praise.found_in(clause)) return;
        if (const auto swap = instead.find(clause); swap && add_named(Kind::focus, focus, swap->groups[1])) {
            add(Kind::drop, swap->groups[2]);
            return;
        }
        if (const auto phrase = quoted.find(clause)) {
            const std::string rest = quoted.replace_all(clause, "it");
            add(focus.found_in(rest) && !drop.found_in(rest) ? Kind::focus : Kind::drop,
                phrase->groups[phrase->groups[1].empty() ? 2 : 1]);
            return;
        }
        static const Pattern dull(
            R"(\b(?:boring|dull|dry|bland|flat|(?:more|not) (?:\w+ )?(?:fun|exciting|interesting|engaging|surprising)|livelier|punchier|catchier|chán|nhàm|khô khan|(?:hấp dẫn|thú vị|sinh động) hơn)\b)");
        if (read_manner(clause) || read_place(clause)) return;
        if (add_if(Kind::livelier, dull, clause) && add_sentence(Kind::new_hook, 0)) return;
        if (const auto seconds = length_asked(clause, draft_seconds_)) {
            wishes.push_back(
                {.kind = Kind::length, .seconds = std::clamp(*seconds, shortest_seconds, longest_seconds)});
        } else if (!add_named(Kind::drop, drop, clause)) {
            add_named(Kind::focus, focus, clause);
        }
    }

    Script draft_;
    double draft_seconds_;
};

bool overrules(const Wish& later, const Wish& earlier) {
    const auto is_pair = [&](Kind a, Kind b) {
        return std::minmax(later.kind, earlier.kind) == std::minmax(a, b);
    };
    return is_pair(Kind::fewer_figures, Kind::more_figures) || is_pair(Kind::open_on, Kind::open_on) ||
           is_pair(Kind::end_on, Kind::end_on) ||
           (is_pair(Kind::drop, Kind::focus) && later.topic->words == earlier.topic->words);
}

}  // namespace

Topic::Topic(std::string_view phrase, std::string_view language)
    : name(text::strip_punctuation(text::collapse_spaces(phrase))) {
    static const text::WordList wording(
        "part bit sentence line stuff thing fact section mention reference detail information info please "
        "more much talk find add "
        "need want something anything everything phần đoạn câu về chuyện đi nhé hơn thêm tìm");
    for (const std::string_view word : text::split_words(name, language)) {
        const std::string key = text::match_key(word);
        const std::vector<text::Token> tokens = text::tag_sentence(key, language);
        if (tokens.empty() || text::is_function_word(key, language) ||
            wording.contains(tokens.front().lemma)) {
            continue;
        }
        words.emplace_back(key, tokens.size() == 1 ? tokens.front().lemma : key);
    }
}

bool Topic::is_in(const Line& line) const {
    return line.in_sequence.text.starts_with(name + ".") || count_words_in(*this, line) == words.size();
}

bool Topic::is_near(const Line& line) const { return count_words_in(*this, line) * 2 > words.size(); }

std::vector<Wish> wishes_in(const Rejection& rejection, std::string_view language, const Length& length,
                            const Config& config) {
    const Script draft = parse_script(rejection.draft, language);
    ReasonReader reader(without_required_lines(draft, config),
                        draft.sentences.empty() ? length.target_seconds : length.seconds_of(draft));
    const std::string reason = text::to_nfc(rejection.feedback.reason.substr(0, max_reason_bytes));
    rejection.feedback.tier == persons_tier ? reader.read_person(reason) : reader.read_gate(reason);
    return std::move(reader.wishes);
}

Wishes::Wishes(const std::vector<Rejection>& rejections, std::string_view language, const Length& length,
               const Config& config)
    : target_seconds_(length.target_seconds) {
    for (const Rejection& rejection : rejections) {
        std::vector<Wish> latest = wishes_in(rejection, language, length, config);
        if (std::ranges::contains(latest, Kind::focus, &Wish::kind)) {
            std::erase_if(wishes_, [](const Wish& wish) { return wish.kind == Kind::focus; });
        }
        for (Wish& wish : latest) {
            if (wish.kind == Kind::length) target_seconds_ = wish.seconds;
            std::erase_if(wishes_, [&](const Wish& earlier) { return overrules(wish, earlier); });
            wishes_.push_back(std::move(wish));
        }
    }
}

bool Wishes::has(Kind kind) const { return std::ranges::contains(wishes_, kind, &Wish::kind); }

bool Wishes::names(Kind kind, const Line& line) const {
    const bool is_sought = kind == Kind::focus || kind == Kind::open_on || kind == Kind::end_on;
    return std::ranges::any_of(wishes_, [&](const Wish& wish) {
        return wish.kind == kind && (is_sought ? wish.topic->is_near(line) : wish.topic->is_in(line));
    });
}

std::vector<Line> Wishes::allowed_lines(const Brief& brief, const Config& config) const {
    // A topic that was asked for is worth even second-rate lines.
    const double seconds = has(Kind::focus) ? longest_seconds : target_seconds_;
    std::vector<Line> left = lines_of(brief, config.integer("script.max_sentence_words"), seconds);
    for (const Wish& wish : wishes_) {
        if (wish.kind != Kind::drop) continue;
        const auto stays = [&](const Line& line) { return !wish.topic->is_in(line); };
        std::vector<Line> fewer =
            keep_only(left, left | std::views::transform(stays) | std::ranges::to<std::vector>());
        if (fewer.size() >= 2) left = std::move(fewer);
    }
    return left;
}

}  // namespace rw::script
