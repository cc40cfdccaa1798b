#include "text/numbers/units.hpp"

#include <cmath>
#include <string>
#include <unordered_map>

#include "text/characters.hpp"
#include "text/unicode.hpp"
#include "text/word_list.hpp"

namespace rw::text {
namespace {

using enum Quantity::Kind;

// Where two symbols differ only in case, the first also stands for careless spellings such as "gb".
constexpr Unit units[] = {
    {"% ％ pct", "percent", "percent", "phần trăm", percent},
    {"‰", "per mille", "per mille", "phần nghìn"},
    {"$ USD", "dollar", "", "đô la", money, "cent", "cents"},
    {"US$", "US dollar", "", "đô la Mỹ", money, "cent", "cents"},
    {"A$ AU$ AUD", "Australian dollar", "", "đô la Úc", money, "cent", "cents"},
    {"C$ CA$ CAD", "Canadian dollar", "", "đô la Canada", money, "cent", "cents"},
    {"HK$ HKD", "Hong Kong dollar", "", "đô la Hồng Kông", money, "cent", "cents"},
    {"S$ SGD", "Singapore dollar", "", "đô la Singapore", money, "cent", "cents"},
    {"€ EUR", "euro", "", "ơ rô", money, "cent", "cents"},
    {"£ GBP", "pound", "", "bảng Anh", money, "penny", "pence"},
    {"¥ JPY", "yen", "yen", "yên", money},
    {"CNY RMB", "yuan", "yuan", "nhân dân tệ", money},
    {"₩ KRW", "won", "won", "uôn", money},
    {"₹ INR Rs", "rupee", "", "ru pi", money},
    {"₽", "ruble", "", "rúp", money},
    {"฿ THB", "baht", "baht", "bạt", money},
    {"CHF", "Swiss franc", "", "phrăng Thụy Sĩ", money},
    {"₿ BTC", "bitcoin", "bitcoin", "bít coi", money},
    {"₫ đ VND VNĐ", "dong", "dong", "đồng", money},
    {"¢", "cent", "", "xu", money},
    {"km", "kilometer", "", "ki lô mét"},
    {"m", "meter", "", "mét"},
    {"dm", "decimeter", "", "đề xi mét"},
    {"cm", "centimeter", "", "xen ti mét"},
    {"mm", "millimeter", "", "mi li mét"},
    {"µm μm", "micrometer", "", "mi crô mét"},
    {"nm", "nanometer", "", "na nô mét"},
    {"mi", "mile", "", "dặm"},
    {"yd yds", "yard", "", "thước Anh"},
    {"ft ′", "foot", "feet", "phít"},
    {"in ″", "inch", "inches", "inh"},
    {"ly", "light year", "", "năm ánh sáng"},
    {"AU", "astronomical unit", "", "đơn vị thiên văn"},
    {"ha", "hectare", "", "héc ta"},
    {"L l", "liter", "", "lít"},
    {"mL", "milliliter", "", "mi li lít"},
    {"cc", "cubic centimeter", "", "xen ti mét khối"},
    {"gal", "gallon", "", "ga lông"},
    {"tsp", "teaspoon", "", "thìa cà phê"},
    {"tbsp", "tablespoon", "", "thìa canh"},
    {"Gt", "gigaton", "", "tỷ tấn"},
    {"t", "ton", "", "tấn"},
    {"kg kgs", "kilogram", "", "ki lô gam"},
    {"g", "gram", "", "gam"},
    {"mg", "milligram", "", "mi li gam"},
    {"µg μg mcg", "microgram", "", "mi crô gam"},
    {"lb lbs", "pound", "", "pao"},
    {"oz", "ounce", "", "ao xơ"},
    {"yr yrs", "year", "", "năm"},
    {"mo", "month", "", "tháng"},
    {"wk wks", "week", "", "tuần"},
    {"h hr hrs", "hour", "", "giờ"},
    {"min mins", "minute", "", "phút"},
    {"s sec secs", "second", "", "giây"},
    {"ms", "millisecond", "", "mi li giây"},
    {"µs μs", "microsecond", "", "mi crô giây"},
    {"ns", "nanosecond", "", "na nô giây"},
    {"mph", "mile per hour", "miles per hour", "dặm trên giờ"},
    {"kph kmh", "kilometer per hour", "kilometers per hour", "ki lô mét trên giờ"},
    {"rpm", "revolution per minute", "revolutions per minute", "vòng trên phút"},
    {"bpm", "beat per minute", "beats per minute", "nhịp trên phút"},
    {"fps", "frame per second", "frames per second", "khung hình trên giây"},
    {"°C ºC ℃ oC", "degree Celsius", "degrees Celsius", "độ xê"},
    {"°F ºF ℉", "degree Fahrenheit", "degrees Fahrenheit", "độ ép"},
    {"K °K", "kelvin", "kelvin", "độ ca"},
    {"°N", "degree north", "degrees north", "độ bắc"},
    {"°S", "degree south", "degrees south", "độ nam"},
    {"°E", "degree east", "degrees east", "độ đông"},
    {"°W", "degree west", "degrees west", "độ tây"},
    {"° º", "degree", "", "độ"},
    {"Hz", "hertz", "hertz", "héc"},
    {"kHz", "kilohertz", "kilohertz", "ki lô héc"},
    {"MHz", "megahertz", "megahertz", "mê ga héc"},
    {"GHz", "gigahertz", "gigahertz", "gi ga héc"},
    {"W", "watt", "", "oát"},
    {"kW", "kilowatt", "", "ki lô oát"},
    {"MW", "megawatt", "", "mê ga oát"},
    {"mW", "milliwatt", "", "mi li oát"},
    {"GW", "gigawatt", "", "gi ga oát"},
    {"TW", "terawatt", "", "tê ra oát"},
    {"Wh", "watt hour", "", "oát giờ"},
    {"kWh", "kilowatt hour", "", "ki lô oát giờ"},
    {"MWh", "megawatt hour", "", "mê ga oát giờ"},
    {"GWh", "gigawatt hour", "", "gi ga oát giờ"},
    {"TWh", "terawatt hour", "", "tê ra oát giờ"},
    {"hp", "horsepower", "horsepower", "mã lực"},
    {"V", "volt", "", "vôn"},
    {"kV", "kilovolt", "", "ki lô vôn"},
    {"mV", "millivolt", "", "mi li vôn"},
    {"A", "amp", "", "am pe"},
    {"mA", "milliamp", "", "mi li am pe"},
    {"mAh", "milliamp hour", "", "mi li am pe giờ"},
    {"Ω", "ohm", "", "ôm"},
    {"J", "joule", "", "jun"},
    {"kJ", "kilojoule", "", "ki lô jun"},
    {"MJ", "megajoule", "", "mê ga jun"},
    {"eV", "electron volt", "", "ê lếch trôn vôn"},
    {"cal", "calorie", "", "ca lo"},
    {"kcal", "kilocalorie", "", "ki lô ca lo"},
    {"N", "newton", "", "niu tơn"},
    {"Pa", "pascal", "", "pát can"},
    {"hPa", "hectopascal", "", "héc tô pát can"},
    {"kPa", "kilopascal", "", "ki lô pát can"},
    {"MPa", "megapascal", "", "mê ga pát can"},
    {"GPa", "gigapascal", "", "gi ga pát can"},
    {"atm", "atmosphere", "", "át mốt phe"},
    {"psi", "pound per square inch", "pounds per square inch", "pao trên inh vuông"},
    {"mmHg", "millimeter of mercury", "millimeters of mercury", "mi li mét thủy ngân"},
    {"dB", "decibel", "", "đề xi ben"},
    {"mol", "mole", "", "mon"},
    {"ppm", "part per million", "parts per million", "phần triệu"},
    {"ppb", "part per billion", "parts per billion", "phần tỷ"},
    {"px", "pixel", "", "điểm ảnh"},
    {"MP", "megapixel", "", "mê ga píc xeo"},
    {"KB KiB", "kilobyte", "", "ki lô bai"},
    {"MB MiB", "megabyte", "", "mê ga bai"},
    {"GB GiB", "gigabyte", "", "gi ga bai"},
    {"TB TiB", "terabyte", "", "tê ra bai"},
    {"PB", "petabyte", "", "pê ta bai"},
    {"Mbit", "megabit", "", "mê ga bít"},
    {"Gbit", "gigabit", "", "gi ga bít"},
    {"kbps", "kilobit per second", "kilobits per second", "ki lô bít trên giây"},
    {"Mbps", "megabit per second", "megabits per second", "mê ga bít trên giây"},
    {"Gbps", "gigabit per second", "gigabits per second", "gi ga bít trên giây"},
};

template <class Value>
using ByText = std::unordered_map<std::string, Value>;

const Unit* unit_with_symbol(std::string_view symbol, bool is_vietnamese) {
    static const ByText<const Unit*> by_symbol = [] {
        ByText<const Unit*> table;
        for (const Unit& unit : units) {
            for (const std::string_view spelling : split_on(unit.symbols, ' '))
                table[std::string(spelling)] = &unit;
        }
        for (const Unit& unit : units) {
            for (const std::string_view spelling : split_on(unit.symbols, ' ')) {
                table.try_emplace("~" + to_lower(spelling), &unit);
            }
        }
        return table;
    }();
    static const WordList only_as_written(
        "in ma pa mi mo ha ms au ly gal cal mol atm ev rs cad min sec a s n t j k g l m");
    auto found = by_symbol.find(std::string(symbol));
    const std::string lower = to_lower(symbol);
    if (found == by_symbol.end() && !only_as_written.contains(lower) &&
        (symbol.size() > 1 || is_vietnamese)) {
        found = by_symbol.find("~" + lower);
    }
    return found == by_symbol.end() ? nullptr : found->second;
}

const ByText<Quantity::Kind>& unit_names() {
    static const ByText<Quantity::Kind> names = [] {
        ByText<Quantity::Kind> table{{"per cent", percent}, {"usd", money}, {"quid", money}};
        for (const Unit& unit : units) {
            const std::string singular = to_lower(unit.singular);
            for (const std::string& name :
                 {singular, singular + "s", to_lower(unit.plural), to_lower(unit.vietnamese)}) {
                table.try_emplace(name, unit.kind);
            }
        }
        for (const std::string_view name : split_on(
                 "day|decade|century|centuries|millennia|tonne|acre|knot|byte|bit|times|ampere|"
                 "percentage point|nautical mile|metric ton|metric tonne|ngày|thế kỷ|thế kỉ|thập kỷ|tuổi|lần|"
                 "cây số|kilômét|độ richter|độ c|độ f|hải lý|tạ",
                 '|')) {
            table.insert({{std::string(name), measure}, {std::string(name) + "s", measure}});
        }
        table.erase("");
        return table;
    }();
    return names;
}

std::string in_american_spelling(std::string word) {
    for (const std::string_view ending : {"metre", "litre"}) {
        if (const std::size_t found = word.find(ending); found != std::string::npos)
            word.replace(found + 3, 2, "er");
    }
    return word;
}

}  // namespace

const Unit* take_unit_symbol(Cursor& cursor) {
    Cursor letters = cursor;
    letters.take_one_of(U"°º");
    letters.take_letters();
    Cursor with_dollar = letters;
    with_dollar.take("$");
    Cursor sign = cursor;
    if (!is_letter(sign.next())) take_character(sign.text, sign.position);
    for (const Cursor& end : {with_dollar, letters, sign}) {
        const std::string_view symbol = cursor.text.substr(cursor.position, end.position - cursor.position);
        if (const Unit* unit = unit_with_symbol(symbol, cursor.is_in("vi"))) {
            cursor = end;
            return unit;
        }
    }
    return nullptr;
}

std::optional<Quantity::Kind> take_unit_name(Cursor& cursor) {
    static const WordList dimensions("square cubic vuông khối");
    constexpr int max_words = 5;
    std::optional<Quantity::Kind> kind;
    std::string name;
    Cursor ahead = cursor;
    for (int count = 0; count < max_words; ++count) {
        const std::string word = in_american_spelling(to_lower(ahead.take_letters()));
        if (word.empty()) break;
        const bool is_dimension = dimensions.contains(word);
        if (!is_dimension) name += (name.empty() ? "" : " ") + word;
        if (const auto found = unit_names().find(name); found != unit_names().end()) {
            kind = found->second;
            cursor = ahead;
        }
        if (ahead.take_one_of(U" -") == 0) break;
    }
    return kind;
}

double scale_of(std::string_view word) {
    static const WordTable exponents(
        "hundred=2|thousand=3|million=6|billion=9|trillion=12|quadrillion=15|trăm=2|nghìn=3|ngàn=3|vạn=4|"
        "triệu=6|tỷ=9|tỉ=9");
    const std::string_view exponent = exponents[to_lower(word)];
    return exponent.empty() ? 0 : std::pow(10, value_of(exponent));
}

}  // namespace rw::text
