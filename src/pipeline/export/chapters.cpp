#include "pipeline/export/chapters.hpp"

#include <algorithm>
#include <ranges>

#include "text/unicode.hpp"

namespace rw::pipeline {
namespace {

constexpr std::size_t min_chapters = 3;
constexpr double max_chapters = 20;
/// A second over YouTube's least, since times are shown rounded down.
constexpr double min_seconds = 11;

/// The first of the candidates at the start, then those that leave each chapter `gap` seconds.
std::vector<Chapter> spaced(const std::vector<Chapter>& candidates, double gap, double total) {
    std::vector<Chapter> chapters;
    for (const Chapter& candidate : candidates) {
        const std::string title = text::capitalised(candidate.title);
        if (title.empty() || std::ranges::contains(chapters, title, &Chapter::title)) continue;
        if (chapters.empty()) {
            chapters.push_back({0, title});
        } else if (candidate.seconds - chapters.back().seconds >= gap &&
                   total - candidate.seconds >= min_seconds) {
            chapters.push_back({candidate.seconds, title});
        }
    }
    if (chapters.size() < min_chapters) chapters.clear();
    return chapters;
}

}  // namespace

std::vector<Chapter> chapters_of(const Episode& episode) {
    const double total = seconds_at(episode.narration.samples);
    const double least_gap = std::max(min_seconds, total / max_chapters);

    std::vector<Chapter> headings;
    const std::string* section = nullptr;
    for (const auto& [written, spoken] :
         std::views::zip(episode.script.sentences, episode.narration.sentences)) {
        if (section != nullptr && *section == written.section) continue;
        section = &written.section;
        headings.push_back(
            {seconds_at(spoken.start_sample), section->empty() ? title_of(episode.script) : *section});
    }
    if (auto chapters = spaced(headings, least_gap, total); !chapters.empty()) return chapters;

    std::vector<Chapter> topics{{0, title_of(episode.script)}};
    for (const Beat& beat : episode.plan.beats) {
        topics.push_back({static_cast<double>(beat.start_frame) / episode.plan.fps, beat.topic});
    }
    return spaced(topics, std::max(least_gap, std::min(total / 5, 60.0)), total);
}

}  // namespace rw::pipeline
