#pragma once

#include "core/sources/edits/overrides.h"
#include "ui/previews/variants/variant.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace kiln::previews {

using editing::Drift;

class Previewer;

/// One Variant: whose it is, a view of it, its figures, and what can be done about it. GUI thread only.
class VariantCard : public QFrame
{
public:
    explicit VariantCard(const QString &title, QWidget *parent = nullptr);

    [[nodiscard]] const Variant &variant() const { return m_variant; }
    /// Keeps showing the former content, if the variant has any, until setContent().
    void setVariant(const Variant &variant);
    [[nodiscard]] const ContentPtr &content() const { return m_content; }
    /// The previewer makes its view, once the card is shown. Without one it says why there is nothing to see.
    void setContent(const ContentPtr &content, Previewer *previewer);
    void setDrift(Drift drift);

    enum class Place { SideBySide, Leading, Strip };
    /// It speaks for `equals` too, which are hidden.
    void setPlace(Place place, const QList<VariantCard *> &equals);

    // For the panel to connect.
    QAction *const openFile;
    QAction *const createOverride;
    QAction *const removeOverride;
    QAction *const markCurrent;
    QAction *const enlarge;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *) override { provideView(); }
    void mousePressEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] QLayout *makeHeader();
    [[nodiscard]] QLayout *makeBadges();
    void provideView();
    void describeActions();
    void describeState();
    void describeContent();
    [[nodiscard]] QString absenceText() const;

    Variant m_variant;
    ContentPtr m_content;
    Previewer *m_previewer = nullptr;
    Place m_place = Place::SideBySide;
    QList<VariantCard *> m_equals;
    QLabel *m_title;
    QToolButton *m_createForOne;
    QLabel *m_role;
    QWidget *m_stage;
    QLabel *m_notice;
    QWidget *m_view = nullptr;
    QToolButton *m_state;
    QToolButton *m_drift;
    QBoxLayout *m_footer;
    QLabel *m_format;
    QLabel *m_cost;
    QLabel *m_choice;
};

} // namespace kiln::previews
