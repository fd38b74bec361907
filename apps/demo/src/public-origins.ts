export { type AddressConfig, PublicOrigins } from '@netweir/crawler/internal';
