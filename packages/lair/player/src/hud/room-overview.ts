import type { Camera } from '@lair/view';
import { Overview } from '@lairsmith/runtime';
import type { Shell } from '../shell.ts';
import { landmarksOf } from './landmarks.ts';

const ICONS = {
  map: 'M2 4l4-1.5 4 1.5 4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v9.5',
  zoomOut: 'M3 8h10',
  zoomIn: 'M8 3v10M3 8h10',
  follow: 'M8 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM8 1v3M8 12v3M1 8h3M12 8h3',
};

/** The minimap, the zoom's buttons and the pointers of a room that is too large for the screen. */
export class RoomOverview {
  #overview = new Overview((point) => this.#camera && (this.#camera.lookingAt = point));
  #camera: Camera | undefined;
  #showsMap = true;

  get element(): HTMLElement {
    return this.#overview.element;
  }

  /** Shows the room in play as a camera sees it. */
  show({ play, words, preferences }: Shell, camera: Camera): void {
    this.#camera = camera;
    if (!play || !camera.isFollowing) return this.#overview.show(undefined);
    const { run } = play;
    const landmarks = landmarksOf(
      run,
      words,
      (preferences.skin ?? run.stage.campaign.looks.skin) === 'sprites',
    );
    const follow = () => (camera.lookingAt = undefined);
    const button = (name: string, path: string, act: () => void, isPossible = true) => ({
      label: words.say(name),
      path,
      run: act,
      disabled: !isPossible,
    });
    const { bounds: view, screen } = camera;
    const { tiles, tileSize, targets } = landmarks;
    // In the dark there is nothing to map until what has been seen no longer fits.
    const fits =
      view.left <= tiles.left * tileSize &&
      view.top <= tiles.top * tileSize &&
      view.right >= tiles.right * tileSize &&
      view.bottom >= tiles.bottom * tileSize;
    if (fits && !camera.isAdjusted) return this.#overview.show(undefined);
    this.#overview.show({
      ...landmarks,
      targets: targets.map((target, index) => (index === 0 ? { ...target, run: follow } : target)),
      view,
      screen,
      label: this.#showsMap && !fits ? words.say('minimap') : undefined,
      buttons: [
        button(
          this.#showsMap ? 'minimap-hide' : 'minimap-show',
          ICONS.map,
          () => (this.#showsMap = !this.#showsMap),
          !fits,
        ),
        button('zoom-out', ICONS.zoomOut, () => camera.zoom(-1), camera.canZoom(-1)),
        button('zoom-in', ICONS.zoomIn, () => camera.zoom(1), camera.canZoom(1)),
        button('look-keeper', ICONS.follow, follow, camera.lookingAt !== undefined),
      ],
    });
  }
}
