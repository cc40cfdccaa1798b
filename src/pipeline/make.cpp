#include "pipeline/make.hpp"

#include "core/hash.hpp"
#include "core/text_file.hpp"
#include "pipeline/export/episode.hpp"
#include "pipeline/run_files.hpp"
#include "research/research.hpp"
#include "scene/production.hpp"
#include "script/script_file.hpp"
#include "text/language.hpp"
#include "text/segment.hpp"
#include "text/unicode.hpp"
#include "voice/narrator.hpp"

namespace rw::pipeline {
namespace fs = std::filesystem;
namespace {

void require_plain_file(const fs::path& file) {
    std::error_code unknown;
    if (fs::is_other(file, unknown)) {
        throw BadInput(std::format("{} is a pipe or device; save its text as a file first", file.string()));
    }
}

double function_word_share(const research::Document& document, std::string_view language) {
    constexpr std::size_t enough_words = 1000;
    std::size_t words = 0;
    std::size_t function_words = 0;
    for (const research::Paragraph& paragraph : document.paragraphs) {
        if (words >= enough_words) break;
        for (const std::string_view word : text::split_words(paragraph.text, document.language)) {
            ++words;
            if (text::is_function_word(text::match_key(word), language)) ++function_words;
        }
    }
    return static_cast<double>(function_words) / static_cast<double>(std::max<std::size_t>(words, 1));
}

/// `--lang` may correct a wrong guess, but must not have one language's voice read another's words.
void require_language(const research::Document& document, const std::string& wanted) {
    if (wanted.empty() || text::base_language(wanted) == text::base_language(document.language)) return;
    const double share = function_word_share(document, document.language);
    if (share > 0.15 && function_word_share(document, wanted) < share / 2) {
        throw BadInput(
            std::format("{} is in '{}', and the built-in writer does not translate it into '{}'; "
                        "leave the language unset, or give a translated --script",
                        document.origin, document.language, wanted));
    }
}

fs::path new_run_folder(const fs::path& runs, const std::string& title) {
    const std::string slug = text::slug(title, 48);
    const std::string name = std::format("{}-{}", timestamp().substr(0, 10), slug.empty() ? "video" : slug);
    fs::create_directories(runs);
    for (int number = 1;; ++number) {
        fs::path folder = runs / (number == 1 ? name : std::format("{}-{}", name, number));
        if (fs::create_directory(folder)) return folder;
    }
}

fs::path make_out_folder(const MakeRequest& request, const Invocation& invocation, const std::string& title) {
    try {
        if (request.out.empty()) return new_run_folder(invocation.runs_folder(), title);
        if (fs::exists(request.out) && !fs::is_directory(request.out)) {
            throw BadInput(std::format("{} is a file, and --out names a folder", request.out.string()));
        }
        fs::create_directories(request.out);
        return request.out;
    } catch (const fs::filesystem_error& error) {
        if (error.code() == std::errc::no_space_on_device) throw;
        throw BadInput(
            std::format("cannot make the folder {}: {}", error.path1().string(), error.code().message()));
    }
}

}  // namespace

Run start_run(const MakeRequest& request, const Invocation& invocation) {
    if (request.source.empty() && request.script.empty())
        throw BadInput("make needs a SOURCE file or --script FILE");
    const Config config = load_config(invocation);
    scene::require_theme(config);
    const std::string& wanted_language = config.text("video.language");
    std::string language = wanted_language;
    std::string title;

    std::string source_bytes;
    if (!request.source.empty()) {
        require_plain_file(request.source);
        const research::Document document = research::read_document(request.source);
        if (request.script.empty()) require_language(document, wanted_language);
        if (language.empty()) language = document.language;
        title = document.title;
        source_bytes = read_file(request.source);
    }
    std::string own_script;
    if (!request.script.empty()) {
        require_plain_file(request.script);
        own_script = read_text_file(request.script);
        const Script script = script::parse_script(own_script, wanted_language);
        if (script.sentences.empty()) {
            throw BadInput(std::format("{} is empty: it has no words to say", request.script.string()));
        }
        language = script.language;
        title = title_of(script);
    }
    voice::require_voice(language, config);

    Run run = Run::start(make_out_folder(request, invocation, title),
                         {request.source.filename(), !request.script.empty(),
                          Hasher().add(source_bytes).add(own_script).hex(), request.approve},
                         invocation);
    run.state().title = title;
    run.save();
    if (!request.source.empty())
        write_file(run.folder() / files::source / run.state().request.source, source_bytes);
    if (!request.script.empty()) write_file(run.folder() / files::own_script, own_script);
    return run;
}

Run reopen_run(const fs::path& folder, const Invocation& invocation) {
    Run run = Run::open(folder, invocation);
    scene::require_theme(run.config());
    voice::require_voice("", run.config());
    return run;
}

}  // namespace rw::pipeline
