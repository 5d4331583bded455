#include "core/formats/fbx/curve.h"

#include <bit>

namespace kiln::fbx {
namespace {

enum KeyFlag : quint32 {
    Stepped = 0x2,
    Cubic = 0x8,
    StepsAtOnce = 0x100, ///< For a stepped key.
    Automatic = 0x100,   ///< For a cubic key.
    TensionContinuityBias = 0x200,
    UsersTangent = 0x400,
    FlatBesideEqual = 0x1000,
    NeverOvershoots = 0x4000,
    WeightedOut = 0x1000000,
    WeightedNextIn = 0x2000000,
};

double bezier(double a, double b, double c, double d, double share)
{
    const double rest = 1 - share;
    return rest * rest * (rest * a + 3 * share * b) + share * share * (3 * rest * c + share * d);
}

/// Where a curve from 0 to 1 with those handles reaches `wanted`. Handles within the span make it rise all the way.
double solveBezier(double first, double second, double wanted)
{
    double low = 0;
    for (double step = 0.5; step > 1e-9; step /= 2)
        low += bezier(0, first, second, 1, low + step) <= wanted ? step : 0;
    return low;
}

double finiteFloat(quint32 bits)
{
    const auto value = std::bit_cast<float>(bits);
    return std::isfinite(value) ? value : 0;
}

} // namespace

std::optional<Curve> Curve::read(const Record &record, Scene &scene)
{
    const auto times = scene.document.array<qint64>(record["KeyTime"]);
    const auto values = scene.document.array<float>(record["KeyValueFloat"]);
    if (times.size() != values.size() || !std::ranges::is_sorted(times))
        scene.document.fail(damagedError());
    if (times.empty() || scene.document.fault)
        return {};

    Curve curve;
    curve.m_keys.reserve(times.size());
    double value = 0;
    for (size_t i = 0; i < times.size(); ++i) {
        value = std::isfinite(values[i]) ? values[i] : value;
        curve.m_keys.push_back({scene.secondsOf(times[i]), value});
    }
    curve.readAttributes(record, scene.document);
    curve.m_changes = times.front() != times.back() && std::ranges::any_of(curve.m_keys, [&](const Key &key) {
                          return key.value != value || key.slopeOut != 0 || key.nextSlopeIn != 0;
                      });
    const auto extrapolation = [](const Record &how) {
        const double cycles = how["Repetition"].number(0, -1);
        return Extrapolation{how["Type"].integer(0, 'C'), cycles < 0 ? 1e15 : cycles};
    };
    curve.m_before = extrapolation(record["Pre-Extrapolation"]);
    curve.m_after = extrapolation(record["Post-Extrapolation"]);
    return curve;
}

/// Runs of keys share an attribute: flags, and four words of two slopes, two weights and two velocities.
void Curve::readAttributes(const Record &record, Document &document)
{
    const auto flags = document.array<qint32>(record["KeyAttrFlags"]);
    const auto data = document.floatBits(record["KeyAttrDataFloat"]);
    const auto counts = document.array<qint32>(record["KeyAttrRefCount"]);
    const auto weightOf = [](quint32 half) { return std::min((half & 0xFFFF) / 9999.0, 1.0); };
    size_t index = 0;
    for (size_t run = 0; run < std::min({flags.size(), counts.size(), data.size() / 4}); ++run) {
        const quint32 *words = &data[run * 4];
        for (qint32 i = 0; i < counts[run] && index < m_keys.size(); ++i, ++index) {
            Key &key = m_keys[index];
            key.flags = quint32(flags[run]);
            if (!(key.flags & Cubic))
                continue;
            key.slopeOut = finiteFloat(words[0]);
            key.nextSlopeIn = finiteFloat(words[1]);
            key.weightOut = key.flags & WeightedOut ? weightOf(words[2]) : key.weightOut;
            key.nextWeightIn = key.flags & WeightedNextIn ? weightOf(words[2] >> 16) : key.nextWeightIn;

            // Slopes that follow from the neighbours are not stored.
            double unused = 0;
            double &slopeIn = index > 0 ? m_keys[index - 1].nextSlopeIn : unused;
            if (key.flags & TensionContinuityBias) {
                const glm::dvec3 parameters(finiteFloat(words[0]), finiteFloat(words[1]), finiteFloat(words[2]));
                std::tie(slopeIn, key.slopeOut) = tcbSlopes(index, parameters);
                key.nextSlopeIn = 0;
            } else if ((key.flags & (Automatic | UsersTangent)) == Automatic) {
                slopeIn = key.slopeOut = automaticSlope(index);
            }
        }
    }
}

double Curve::automaticSlope(size_t key) const
{
    const Key &previous = m_keys[key > 0 ? key - 1 : key];
    const Key &here = m_keys[key];
    const Key &next = m_keys[std::min(key + 1, m_keys.size() - 1)];
    const auto slope = [](const Key &from, const Key &to) {
        return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
    };
    const double in = slope(previous, here);
    const double out = slope(here, next);
    if (here.flags & NeverOvershoots) {
        const double steepest = in * out > 0 ? 3 * std::min(std::abs(in), std::abs(out)) : 0;
        return std::clamp(slope(previous, next), -steepest, steepest);
    }
    return here.flags & FlatBesideEqual && in * out == 0 ? 0 : slope(previous, next);
}

/// Kochanek and Bartels's tangents, into the key and out of it.
std::pair<double, double> Curve::tcbSlopes(size_t key, glm::dvec3 parameters) const
{
    const double tension = parameters.x, continuity = parameters.y, bias = parameters.z;
    const size_t previous = key > 0 ? key - 1 : key;
    const size_t next = std::min(key + 1, m_keys.size() - 1);
    const double span = m_keys[next].time - m_keys[previous].time;
    if (span <= 0)
        return {};
    const double before = (m_keys[key].value - m_keys[previous].value) * (1 - tension) * (1 + bias) / span;
    const double after = (m_keys[next].value - m_keys[key].value) * (1 - tension) * (1 - bias) / span;
    return {before * (1 - continuity) + after * (1 + continuity), before * (1 + continuity) + after * (1 - continuity)};
}

double Curve::at(double time) const
{
    if (!m_changes)
        return m_keys.front().value;
    return time < m_keys.front().time  ? beyond(time, m_before)
           : time > m_keys.back().time ? beyond(time, m_after)
                                       : between(time);
}

double Curve::between(double time) const
{
    const auto next = std::ranges::upper_bound(m_keys, time, {}, &Key::time);
    const Key &key = next == m_keys.begin() ? *next : *(next - 1);
    if (next == m_keys.end() || time <= key.time)
        return key.value;
    if (key.flags & Stepped)
        return key.flags & StepsAtOnce ? next->value : key.value;
    const double span = next->time - key.time;
    const double share = (time - key.time) / span;
    if (!(key.flags & Cubic))
        return std::lerp(key.value, next->value, share);
    const bool isWeighted = key.flags & (WeightedOut | WeightedNextIn);
    return bezier(key.value, key.value + key.slopeOut * span * key.weightOut,
                  next->value - key.nextSlopeIn * span * key.nextWeightIn, next->value,
                  isWeighted ? solveBezier(key.weightOut, 1 - key.nextWeightIn, share) : share);
}

double Curve::beyond(double time, Extrapolation how) const
{
    const Key &first = m_keys.front();
    const Key &last = m_keys.back();
    const bool isAfter = time > last.time;
    const Key &end = isAfter ? last : first;
    const double span = last.time - first.time;
    if (how.type == 'K') {
        const size_t index = isAfter ? m_keys.size() - 2 : 0;
        const Key &key = m_keys[index];
        const Key &next = m_keys[index + 1];
        const bool isLevel = key.flags & Stepped || next.time <= key.time;
        const double slope = key.flags & Cubic ? (isAfter ? key.nextSlopeIn : key.slopeOut)
                             : isLevel         ? 0
                                               : (next.value - key.value) / (next.time - key.time);
        return end.value + slope * (time - end.time);
    }
    // These repeat the keys: as they are, mirrored, or carrying on from where they ended.
    if ((how.type != 'R' && how.type != 'M' && how.type != 'A') || span <= 0 || how.cycles < 1)
        return end.value;
    const double place = std::clamp((time - first.time) / span, -how.cycles, how.cycles + 1);
    const double cycle = std::min(std::floor(place + 1e-9), how.cycles);
    const bool isBackwards = how.type == 'M' && std::fmod(cycle, 2) != 0;
    const double share = isBackwards ? 1 - (place - cycle) : place - cycle;
    return between(first.time + share * span) + (how.type == 'A' ? cycle * (last.value - first.value) : 0);
}

void Curve::addKeyTimes(std::vector<double> &times) const
{
    constexpr double stepSeconds = 0.001;
    for (size_t i = 0; m_changes && i < m_keys.size(); ++i) {
        const Key &key = m_keys[i];
        times.push_back(key.time);
        if (key.flags & Stepped && i + 1 < m_keys.size() && m_keys[i + 1].value != key.value) {
            const double moment = std::min(stepSeconds, (m_keys[i + 1].time - key.time) / 2);
            times.push_back(key.flags & StepsAtOnce ? key.time + moment : m_keys[i + 1].time - moment);
        }
    }
}

} // namespace kiln::fbx
