#pragma once

#include "ui/previews/variants/card_loader.h"

#include <QStackedWidget>

namespace kiln {

class Editor;

namespace previews {
class CardGrid;
class PictureTools;
class Previewer;
class SceneTools;
class VariantCard;
} // namespace previews

/// A resource's source beside what each platform builds from it, and the making and removing of overrides.
/// It decodes nothing while it is hidden. GUI thread only.
class VariantsPanel : public QStackedWidget
{
    Q_OBJECT

public:
    explicit VariantsPanel(QWidget *parent = nullptr);
    /// Follows the current resource of the editor's project, and changes overrides through it.
    explicit VariantsPanel(Editor &editor, QWidget *parent = nullptr);
    ~VariantsPanel() override;

    /// For the resource that it shows already, zoom and camera stay, and only what changed is decoded again.
    void showResource(const SnapshotPtr &snapshot, const QString &package, quint64 resourceId);
    /// In place of one large card and a strip.
    void setSideBySide(bool isSideBySide);
    /// Whether every card has its content, and no file is being changed.
    [[nodiscard]] bool isSettled() const { return m_loader.isIdle() && m_changesUnderWay == 0; }

Q_SIGNALS:
    void openRequested(const QString &absoluteFile);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Card = previews::VariantCard;

    [[nodiscard]] QWidget *makePage();
    void showLive(const LiveSnapshot &live, const QString &package, quint64 resourceId);
    void startAfresh();
    void makeCards(const QList<previews::Variant> &variants);
    void addCard(const QString &title);
    void load();
    void take(const previews::CardLoader::Loaded &loaded);
    void arrangeCards();
    void askToRemove(const previews::Variant &variant);
    void showTools();
    using Plan = std::function<Result<editing::Edit>(const editing::Catalog &, const QString &file)>;
    void changeSource(const QString &absoluteFile, const QString &failureTitle, const Plan &plan);

    Editor *m_editor = nullptr;
    std::pair<QString, quint64> m_resource;
    QList<Card *> m_cards;
    QString m_leading; ///< The title of the card that the user chose to see large.
    bool m_isSideBySide;
    previews::ViewOptions m_options;
    previews::PictureTools *m_pictureTools;
    previews::SceneTools *m_sceneTools;
    QList<previews::Previewer *> m_previewers;
    QStackedWidget *m_views;
    previews::CardGrid *m_grid;
    int m_changesUnderWay = 0;
    previews::CardLoader m_loader;
};

} // namespace kiln
