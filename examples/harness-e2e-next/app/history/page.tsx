export { History as default } from '../../components/history.tsx';
