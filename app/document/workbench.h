#pragma once

#include "document/loop.h"
#include "document/transaction.h"

#include <graze/experimental/tracks.h>

#include <set>

namespace graze::app {

/// What is selected on the workbench. All of it exists on the frame that is shown.
struct Picks {
    std::vector<Part> parts;
    std::vector<int> vertices; ///< Of the polygon, where that is the only part.

    [[nodiscard]] bool has(Part part) const;
    [[nodiscard]] bool hasVertex(int vertex) const;
    bool operator==(const Picks&) const = default;
};

/// An edited copy of the asset, with what is to be selected in it.
struct Draft {
    Asset asset;
    Picks picks;
};

/// The asset whose colliders are being edited, and where in it the user is. Looking around changes no document.
///
/// Only `isOpen`, `isAlone`, `isCharacter` and the settings may be asked while it is closed.
class Workbench final : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Document& document);

    /// On the selected sprite's asset, and from then on whichever one sprite is selected.
    void open();
    /// On one of the scene's assets, which needs no sprite.
    void open(const std::string& name);
    void close();

    [[nodiscard]] bool isOpen() const { return static_cast<bool>(m_asset); }
    /// The asset is shown without the scene, upright, and the canvas has the frame's coordinates.
    [[nodiscard]] bool isAlone() const { return isOpen() && (isCharacter() || !m_name.empty()); }
    [[nodiscard]] bool isCharacter() const { return m_asset->frames > 1; }
    /// Counts up whenever another asset comes onto the bench, or a character's frames get another size.
    [[nodiscard]] int visit() const { return m_visit; }

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Shared<Asset>& asset() const { return m_asset; }
    /// As it is shown.
    [[nodiscard]] Sprite sprite() const;
    /// The asset's name, or its sprite's.
    [[nodiscard]] std::string title() const;

    /// Among the asset's animations, or -1 for all frames.
    [[nodiscard]] int clipIndex() const { return m_at.clip; }
    [[nodiscard]] Clip clip() const;
    void showClip(int index);
    /// Those of the animation, in the order in which it starts to play them.
    [[nodiscard]] std::vector<int> frames() const;
    [[nodiscard]] int frame() const { return m_at.frame; }
    /// Changes to an animation that has the frame, if need be. `extend` selects the frames on the way there.
    void showFrame(int frame, bool extend = false);
    /// Where a frame of the animation stands in `frames`.
    [[nodiscard]] int placeOf(int frame) const;
    /// The first and the last place of the selected frames, among which is the one shown.
    [[nodiscard]] std::pair<int, int> range() const;

    [[nodiscard]] const std::vector<Track>& tracks() const { return m_tracks; }
    [[nodiscard]] const Track& trackOf(Part part) const;
    /// A row stays chosen on frames where it is off.
    [[nodiscard]] bool isChosen(const Track& track) const;
    [[nodiscard]] std::optional<Track> track() const;
    void choose(const Track& track);
    /// A hidden row is out of the canvas's way. Choosing it shows it again.
    [[nodiscard]] bool isHidden(const Track& track) const;
    void setHidden(const Track& track, bool hidden);
    /// Those of the frame, but for hidden rows.
    [[nodiscard]] std::vector<Part> shownParts() const;
    [[nodiscard]] const Picks& picks() const { return m_at.picks; }
    void pick(Picks picks);
    /// In frame coordinates, where one collider and nothing else is picked.
    [[nodiscard]] std::optional<Shape> pickedShape() const;

    /// What was just drawn changes on all its frames, until the user looks elsewhere.
    void markFresh() { m_at.fresh = true; }
    /// The frames that an edit of this part reaches.
    [[nodiscard]] std::vector<int> reachOf(Part part) const;
    [[nodiscard]] std::vector<PartFrames> reachOfPicks() const;
    /// The picked parts with keys of their own on those frames, ready to be changed.
    [[nodiscard]] Draft keyed() const;

    /// Shows the asset in place of the edited one. `adjust` is as for `Transaction::setAsset`.
    bool show(Transaction& edit, Asset asset, const std::function<void(Sprite&)>& adjust = {});
    bool show(Transaction& edit, const Draft& draft);
    /// As `show`, for each step of a drag. Where thousands of sprites use the asset, only the bench shows the draft,
    /// and they get it with the commit.
    bool drag(Transaction& edit, const Draft& draft);
    /// One undo step. The chosen rows stay chosen.
    bool edit(const Text& name, const std::function<void(Asset&)>& change);

    /// A row that was switched off, kept so that switching it on again at once loses no key or tween.
    struct Switched {
        Shared<Asset> before;
        Shared<Asset> after;
        std::string row;
        std::vector<int> frames;
    };
    [[nodiscard]] const Switched& lastSwitched() const { return m_switched; }
    void setLastSwitched(Switched switched) { m_switched = std::move(switched); }

    /// For new colliders.
    [[nodiscard]] const std::string& layer() const { return m_layer; }
    void setLayer(std::string layer) { m_layer = std::move(layer); }
    [[nodiscard]] bool isLooping() const { return m_loop.isRunning(); }
    void setLooping(bool on);
    [[nodiscard]] double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }

    /// Call it after every change of the document or of its selection.
    void catchUp();

signals:
    void changed();

private:
    using RowName = std::pair<Part::Kind, std::string>;
    struct Place {
        int clip = -1;
        int frame = 0;
        int anchor = 0; ///< The other end of the selected frames.
        std::vector<RowName> rows;
        Picks picks;
        bool fresh = false;
        bool operator==(const Place&) const = default;
    };

    [[nodiscard]] Shared<Asset> findAsset();
    [[nodiscard]] int clipHolding(int frame) const;
    void begin();
    void pickRows();
    void keepValid();
    void moveTo(Place place);

    Document& m_document;
    bool m_wanted = false;
    std::string m_name; ///< Where it was opened by name.
    Shared<Asset> m_asset;
    Shared<Asset> m_dragged; ///< Stands in for the document's asset until the drag ends.
    SpriteId m_owner = 0;    ///< Of an asset without a name.
    int m_visit = 0;
    std::vector<Track> m_tracks;
    Place m_at;
    std::set<RowName> m_hidden;
    Switched m_switched;
    std::string m_layer;
    double m_speed = 1;
    Loop m_loop;
};

} // namespace graze::app
