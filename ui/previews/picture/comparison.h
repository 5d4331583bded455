#pragma once

#include "ui/models/background.h"
#include "ui/previews/content/previewer.h"
#include "ui/previews/picture/picture.h"

class QComboBox;
class QLabel;
class QSlider;

namespace kiln::previews {

class PictureTools;
class PictureView;

enum class CompareMode { SideBySide, Wipe, Difference };

/// Two of the cards' pictures in one view: with a wipe, or as their difference.
class Comparison : public QWidget
{
public:
    explicit Comparison(PictureTools &tools);

    void setMode(CompareMode mode);
    /// Keeps the user's two choices wherever the titles are there.
    void setCandidates(const QList<Shown> &pictures);

private:
    void compare();
    void showDifference(const Difference &difference);

    CompareMode m_mode = CompareMode::SideBySide;
    QList<Shown> m_candidates;
    std::array<QString, 2> m_chosen;
    std::array<QComboBox *, 2> m_sides;
    std::tuple<PicturePtr, PicturePtr, CompareMode> m_compared;
    QSlider *m_wipe;
    QComboBox *m_gain;
    QLabel *m_verdict;
    PictureView *m_view;
    LatestJob<Difference> m_subtraction;
};

} // namespace kiln::previews
