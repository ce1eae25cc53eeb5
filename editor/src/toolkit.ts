// For an extension that is built together with the editor. What other games get is `Editor`, in `lairsmith`.
import './layouts/gallery.ts';

export { estimate } from './definitions/estimate.ts';
export { shortFormula } from './definitions/formula-text.ts';
export { Library, type Definition } from './definitions/library.ts';
export { fullId, singulars, wordsIn, wordsOf } from './definitions/names.ts';
export {
  asFields,
  asList,
  asNumber,
  asString,
  freeItemId,
  isSame,
  valueAt,
  type Fields,
} from './definitions/plain.ts';
export { childSchema } from './definitions/schema.ts';
export { filesOfKind, idOfPack } from './definitions/source-files.ts';
export { type Starter } from './definitions/starters.ts';
export { writeEdits, type DefinitionEdit } from './definitions/write.ts';
export { sessionOf } from './extending/editor.ts';
export { formulaNotes, select } from './forms/controls.ts';
export { childField, editField, previewed, type Field } from './forms/field.ts';
export { addItemButton, listItems, problemOf } from './forms/fields.ts';
export { clause, compactUse } from './forms/phrases.ts';
export { itemStarters, itemViews, type ItemView } from './forms/points.ts';
export { pickReference, tagOptions } from './forms/pickers.ts';
export { helpTopics } from './help/topics.ts';
export { layoutExtensions, overlays } from './layouts/extension.ts';
export { layoutOf, type Layout } from './layouts/layout.ts';
export { heldBy, markersOf, pathsInside, pointsOfPath, type Marker, type Thing } from './layouts/markers.ts';
export {
  drawRing,
  drawTag,
  markerSize,
  onCanvas,
  pointColor,
  SCENE_COLORS,
  strokePath,
  type Scene,
} from './layouts/scene.ts';
export { picture } from './media/picture.ts';
export { describeFault } from './problems/place.ts';
export { perSession } from './session/extension.ts';
export { Loading } from './session/loading.ts';
export { Panel } from './session/panel.ts';
export {
  commands,
  panels,
  pickingFields,
  renameFollowers,
  scriptTemplates,
  stages,
  starters,
  titleButtons,
  views,
} from './session/points.ts';
export { type Rename } from './session/renames.ts';
export { editFollowers, Session } from './session/session.ts';
export { requireLoaded, whatIf } from './session/what-if.ts';
export { fullWindowCommand } from './stage/full-window.ts';
export { staleNotice } from './stage/stale-notice.ts';
export { startKinds } from './start/start-kinds.ts';
export { button, tabs } from './ui/buttons.ts';
export { choose } from './ui/chooser.ts';
export { commandButton, type Command } from './ui/command.ts';
export { describe } from './ui/description.ts';
export { dragOnto } from './ui/drag-onto.ts';
export { inputOf } from './ui/element.ts';
export { icon } from './ui/icons.ts';
export { numberBox, type NumberLimits } from './ui/number-box.ts';
export { plot } from './ui/plot.ts';
export { validateForm } from './ui/text-box.ts';
export { tell } from './ui/toast.ts';
export { timelineExtensions } from './waves/extension.ts';
export { followPoint } from './waves/point-renames.ts';
export { schedule, type GroupPlan, type Planner } from './waves/schedule.ts';
export { EditError, type Transaction } from './workspace/transaction.ts';
export { Workspace } from './workspace/workspace.ts';
