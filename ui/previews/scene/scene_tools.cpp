#include "ui/previews/scene/scene_tools.h"

#include "ui/previews/scene/gpu/gpu_canvas.h"
#include "ui/previews/scene/outline_model.h"
#include "ui/previews/scene/pose_bar.h"
#include "ui/previews/scene/scene_view.h"
#include "ui/style/plain_text.h"

#include <QHeaderView>
#include <QSlider>
#include <QSplitter>
#include <QTreeWidget>

namespace kiln::previews {
namespace {

constexpr int cutSteps = 100;

/// A view that asks for little width, so that the cards keep theirs.
template <typename View>
class Narrow : public View
{
public:
    [[nodiscard]] QSize sizeHint() const override { return {28 * this->fontMetrics().averageCharWidth(), 100}; }
};

} // namespace

SceneTools::SceneTools(ViewOptions &options)
    : Previewer(Content::Kind::Scene, options), m_model(new OutlineModel(this)), m_tree(new Narrow<QTreeView>),
      m_properties(new Narrow<QTreeWidget>), m_cut(new QSlider(Qt::Horizontal)), m_outline(makeOutline()),
      m_poseBar(new PoseBar(options))
{
    connect(m_poseBar, &PoseBar::viewChanged, this, [this] {
        m_shot.pose = m_poseBar->pose();
        Q_EMIT viewChanged();
    });
    connect(addTool("frame", "fit", Tr::tr("Show Everything")), &QAction::triggered, this, [this] { setCamera({}); });
    addLookTools();
    addSeparator();
    addCutSlider();
    addGap();
    m_showsOutline = addTool("outline", "tree", Tr::tr("Tree and Properties"));
    m_showsOutline->setCheckable(true);
    m_showsOutline->setChecked(true);
    connect(m_showsOutline, &QAction::toggled, this, &SceneTools::showOutline);
    // A window that gains its first such widget is closed and opened again. With an emulated GPU that costs less than
    // drawing the whole window through it from the start.
    if (findGpu() == Gpu::Real)
        (new QRhiWidget(this))->hide();
}

QWidget *SceneTools::poseBar() const
{
    return m_poseBar;
}

void SceneTools::addLookTools()
{
    m_showsGrid = addTool("grid", "ruler", Tr::tr("Grid and Dimensions"));
    m_showsGrid->setCheckable(true);
    connect(m_showsGrid, &QAction::toggled, this, [this](bool isOn) {
        m_shot.showsGrid = isOn;
        Q_EMIT viewChanged();
    });
    m_showsGrid->setChecked(true);
    Choice *shading = addChoice("shading", Tr::tr("What the surfaces show"));
    shading->setChoices({Tr::tr("Materials"), Tr::tr("Wireframe"), Tr::tr("UVs"), Tr::tr("Normals")}, 0);
    connect(shading, &Choice::chosen, this, [this](int index) {
        m_shot.shading = Shading(index);
        Q_EMIT viewChanged();
    });
}

void SceneTools::addCutSlider()
{
    auto *label = new PlainLabel(Tr::tr("Cut away"), TextStyle::Muted);
    label->setMargin(3);
    addWidget(label);
    m_cut->setObjectName("cut");
    m_cut->setAccessibleName(label->text());
    m_cut->setToolTip(Tr::tr("Takes the top off, to see inside."));
    m_cut->setRange(0, cutSteps);
    m_cut->setFixedWidth(140);
    addWidget(m_cut);
    connect(m_cut, &QSlider::valueChanged, this, [this](int value) {
        m_shot.cut = 1 - float(value) / cutSteps;
        Q_EMIT viewChanged();
    });
}

QWidget *SceneTools::makeOutline()
{
    m_tree->setObjectName("entities");
    m_tree->setAccessibleName(Tr::tr("Entities, each with a check box that shows it"));
    m_tree->setModel(m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    m_tree->setExpandsOnDoubleClick(false);
    m_properties->setObjectName("properties");
    m_properties->setAccessibleName(Tr::tr("The selected entity's properties"));
    m_properties->setHeaderLabels({Tr::tr("Property"), Tr::tr("Value")});
    m_properties->setRootIsDecorated(false);
    m_properties->header()->resizeSection(0, m_properties->sizeHint().width() * 2 / 5);

    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) { select(m_model->nodeAt(selected.indexes().value(0))); });
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex &index) { frame(m_model->nodeAt(index)); });
    connect(m_model, &OutlineModel::dataChanged, this, [this] {
        m_shot.visibility = m_model->visibility();
        Q_EMIT viewChanged();
    });

    auto *outline = new QSplitter(Qt::Vertical);
    outline->setHandleWidth(1);
    outline->addWidget(m_tree);
    outline->addWidget(m_properties);
    outline->setStretchFactor(0, 3);
    outline->setStretchFactor(1, 2);
    outline->hide();
    return outline;
}

QWidget *SceneTools::makeView(const ContentPtr &content)
{
    return new SceneView(*this, std::static_pointer_cast<const Scene>(content));
}

void SceneTools::reset()
{
    m_model->setScene(nullptr);
    m_model->forgetVisibility();
    m_poseBar->setScene(nullptr);
    m_shot = {.shading = m_shot.shading, .showsGrid = m_shot.showsGrid};
    m_cut->setValue(0);
    select(nullptr);
}

void SceneTools::setCamera(const Camera &camera)
{
    m_shot.camera = camera;
    Q_EMIT viewChanged();
}

void SceneTools::fitTo(const QList<Shown> &shown)
{
    const auto scene = std::static_pointer_cast<const Scene>(shown.value(leadingCard(shown)).content);
    if (scene != m_model->scene()) {
        m_model->setScene(scene);
        m_poseBar->setScene(scene.get());
        m_showsGrid->setVisible(scene && scene->grid);
        // A model of one part has no tree worth its room.
        m_showsOutline->setVisible(scene && (scene->nodes.size() > 1 || !scene->grid));
        m_tree->expandToDepth(1);
        if (const QModelIndex selected = m_model->indexOf(m_shot.selected); selected.isValid())
            m_tree->setCurrentIndex(selected);
        else
            select(nullptr);
    }
    showOutline();
}

void SceneTools::showOutline()
{
    m_outline->setVisible(m_showsOutline->isChecked() && m_showsOutline->isVisible() && m_model->scene());
}

void SceneTools::select(const SceneNode *node)
{
    m_shot.selected = node ? node->key : QString();
    m_properties->clear();
    m_properties->setVisible(node);
    Q_EMIT viewChanged();
    if (!node)
        return;
    const auto add = [this](const QString &name, const QString &value) {
        auto *item = new QTreeWidgetItem(m_properties, {name, value});
        for (const int column : {0, 1})
            item->setToolTip(column, plainToolTip(item->text(column)));
    };
    if (!node->type.isEmpty())
        add(Tr::tr("Type"), node->type);
    const auto rounded = [](float value) { return QLocale().toString(std::round(value * 1000.0) / 1000 + 0.0); };
    add(Tr::tr("Position"),
        QStringList{rounded(node->location.x), rounded(node->location.y), rounded(node->location.z)}.join("  "));
    for (const auto &[name, value] : node->properties)
        add(name, value);
}

void SceneTools::frame(const SceneNode *node)
{
    if (!node || node->bounds.isEmpty())
        return;
    m_shot.camera.frame(node->bounds, *m_model->scene());
    Q_EMIT viewChanged();
}

} // namespace kiln::previews
