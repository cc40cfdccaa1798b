#include "text/english/affinity.hpp"

#include <array>
#include <charconv>

#include "text/word_list.hpp"

namespace rw::text::english {
namespace {

struct Row {
    std::string_view previous;
    /// "TAGS=score|...". A later entry overrides an earlier one, "*" is every tag, and the rest score 0.
    std::string_view scores;
};

constexpr Row rows[] = {
    {"DT PRP$ POS WP$",
     "*=-6|NN JJ JJS RBS=1.2|NNS JJR=0.8|NNP=0.5|CD RBR=0|VBN VBG RB=-1|DP=-1.5|'' -LRB- SYM=0"},
    {"PDT", "*=-8|DT PRP$=2.5"},
    {"JJ JJR JJS",
     "*=-1|NN NNS=1.3|JJ=0.2|NNP CD , . : CC IN TO SUB -RRB- -LRB- ''=-0.3|VBG VBN RB=-1.8|"
     "DT PRP PRP$ DP PDT RP WDT=-2.5|VB VBP VBZ VBD MD POS=-3.5"},
    {"NN",
     "IN , . : POS CC WDT=0.7|VBZ=0.8|VBD MD TO=0.4|NN=-0.2|NNS=-0.1|VBN VBG=-0.4|SUB RB=-0.2|"
     "JJ JJR JJS RP=-2|NNP CD PRP=-1.2|DT PRP$ DP PDT=-2"},
    {"NNS",
     "IN , . : CC WDT=0.8|VBP=1.6|VBD MD TO POS=0.6|NN=-2.2|NNS=-2.8|JJ JJR JJS RP=-1.7|NNP CD PRP=-1.5|"
     "DT PRP$ DP PDT=-2"},
    {"NNP",
     "NNP=1.4|POS=1.5|, . VBZ VBD=0.7|CC MD=0.3|NN NNS=-0.5|VBN VBG=-0.8|JJ JJR JJS RP=-1.7|"
     "DT PRP PRP$ DP PDT=-2"},
    {"PRP", "*=-0.5|VBP VBZ VBD MD=1.8|RB RP VB . TO=0.3|NN NNS NNP VBN=-2.5|POS WDT=-5"},
    {"DP", "*=-0.5|VBZ VBP MD=1.5|VBD IN WP . ,=0.6|WDT=0|JJ JJR JJS CD DT PRP$=-2.5|NN NNS NNP=-4"},
    {"EX", "*=-5|VBZ VBP VBD MD=2.5|RB=0"},
    {"CD", "NNS CD=1.3|NN=0.3|JJ , . IN=0.2|VBZ VBP VBD VBG VBN=-0.8|DT PRP$ DP RP=-1.5|TO=-1"},
    {"VB VBP VBZ VBD VBG VBN",
     "DT PRP$ PDT=1|RP=2|PRP SUB TO RB RBR WRB WP JJR=0.5|IN JJ DP=0.2|NN NNP=-0.5|NNS=-0.1|VBG=-0.5|"
     "VBN=-1.3|, . : CC=-0.5|VBP VBZ VBD MD=-2.5|WDT POS=-4"},
    {"VBN", "IN=1.2|TO=1|, . :=0.3|DT PRP$ PRP PDT DP=-0.5|JJ=-0.4|VBP VBZ VBD MD=-1.5"},
    {"VBG", "NN NNS=0.2|VBZ=-1.2"},
    {"MD", "*=-4|VB=3|RB=1.5|PRP=0|DT NNS NN NNP DP EX , .=-2"},
    {"TO", "*=-9|VB=2.5|RB=-1|''=0"},
    {"IN",
     "DT PRP$ PDT CD=1|NNP=0.6|NN NNS JJ JJR JJS VBG WDT WP DP=0.3|IN RB VBN=-1.5|"
     ", . : CC TO SUB RP EX -RRB-=-3|VB VBP VBZ VBD MD POS=-6"},
    {"SUB",
     "PRP EX=1.8|DT PRP$ DP PDT=1|NNP NNS=0.3|NN VBG VBN=-0.4|IN RB SUB=-1|, . : CC TO RP WDT=-3|"
     "VB VBP VBZ VBD MD POS=-5"},
    {"WDT WP", "*=-1|VBZ VBP VBD MD=2|RB=0.5|PRP=0|DT NN NNS NNP JJ PRP$=-1.2|VBN VBG VB . POS=-3.5"},
    {"WRB", "PRP DT JJ TO RB=0.8|. , POS=-1"},
    {"RP", "DT IN PRP$ . ,=0.7|NN NNP=-0.5|VBP VBZ VBD VB=-1.5"},
    {"RB", "VBN JJ JJR RBR=0.8|VB VBD VBZ VBP VBG RB CD ,=0.3|NN NNS NNP=-1.8|POS WDT=-3"},
    {"RBR RBS", "*=-1|JJ=2.5|RB=1.8|VBN=0.8|IN . ,=0|NN NNS NNP=-4"},
    {"CC", ", . : CC POS RP=-4|WDT=-1.5|IN=-0.7"},
    {",", "CC WDT WP=1.2|VBG SUB PRP RB=0.7|VBN=0.3|NN=-0.3|RP POS=-4"},
    {". : -LRB-", "PRP EX DP DT WRB SUB UH RB=0.7|VBN=-0.7|VBD VBZ VBP=-1.5|WDT=-1|RP POS=-5"},
};

using Table = std::array<std::array<float, tag_count>, tag_count>;

void fill_row(std::array<float, tag_count>& row, std::string_view scores) {
    for (const std::string_view entry : split_on(scores, '|')) {
        const std::size_t equals = entry.find('=');
        float score = 0;
        std::from_chars(entry.begin() + equals + 1, entry.end(), score);
        for (const std::string_view name : split_on(entry.substr(0, equals), ' ')) {
            if (name == "*") {
                row.fill(score);
            } else {
                row[static_cast<std::size_t>(tag_named(name))] = score;
            }
        }
    }
}

}  // namespace

double affinity(Tag previous, Tag next) {
    static const Table table = [] {
        Table filled{};
        for (const Row& row : rows) {
            for (const std::string_view name : split_on(row.previous, ' ')) {
                fill_row(filled[static_cast<std::size_t>(tag_named(name))], row.scores);
            }
        }
        return filled;
    }();
    return table[static_cast<std::size_t>(previous)][static_cast<std::size_t>(next)];
}

}  // namespace rw::text::english
