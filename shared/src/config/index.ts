// The maker's config file. For Node.
export { readLogo, SAMPLE_LOGO, type Logo } from './logo';
export { readConfig, resolveConfig } from './read-config';
export { configSchema, DEMO_PROJECT, type Config } from './schema';
