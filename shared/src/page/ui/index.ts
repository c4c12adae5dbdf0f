// The pieces that make every part look like one site. For the browser.
export { Button, buttonClass, type ButtonLook } from './Button';
export { clsx as classNames } from 'clsx';
export { Container } from './Container';
export { Field, TextArea } from './Field';
export { Notice } from './Notice';
export { pictureSource } from '../../both/pictures/picture-source';
export { SampleTag } from './SampleTag';
export { recall, remember } from './tab-storage';
export { typedValues } from './typed-values';
export { useDownload, type Progress } from './use-download';
export { useHydrated } from './use-hydrated';
export { useRemembered } from './use-remembered';
export { useRetry } from './use-retry';
export { VisuallyHidden } from './VisuallyHidden';
