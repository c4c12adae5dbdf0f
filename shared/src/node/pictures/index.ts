// The one way from a maker's picture to a page, a PDF or a link preview. For Node.
export { addPicture, addPreview, checkPicture, previewOf } from './for-site';
export { openLogo } from './logo';
export { Picture } from './picture';
