#pragma once

#include "ui/previews/content/previewer.h"
#include "ui/previews/scene/drawing/shot.h"

class QSlider;
class QTreeView;
class QTreeWidget;

namespace kiln::previews {

class OutlineModel;
class PoseBar;

/// Shows models and levels, with one camera, one selection and one set of hidden nodes for all their views.
class SceneTools : public Previewer
{
public:
    explicit SceneTools(ViewOptions &options);

    [[nodiscard]] QWidget *makeView(const ContentPtr &content) override;
    void reset() override;

    /// The tree and the selected node's properties, for the panel to place and own. It shows itself for a scene.
    [[nodiscard]] QWidget *outline() const { return m_outline; }
    /// Likewise.
    [[nodiscard]] QWidget *poseBar() const;
    /// Without a size.
    [[nodiscard]] const Shot &shot() const { return m_shot; }
    void setCamera(const Camera &camera);

protected:
    void fitTo(const QList<Shown> &shown) override;

private:
    [[nodiscard]] QWidget *makeOutline();
    void addLookTools();
    void addCutSlider();
    void showOutline();
    void select(const SceneNode *node);
    void frame(const SceneNode *node);

    Shot m_shot;
    OutlineModel *m_model;
    QTreeView *m_tree;
    QTreeWidget *m_properties;
    QSlider *m_cut;
    QAction *m_showsGrid = nullptr;
    QAction *m_showsOutline;
    QWidget *m_outline;
    PoseBar *m_poseBar;
};

} // namespace kiln::previews
