import { Link, Outlet, Route, Routes, useParams } from 'react-router-dom';
import { Counter } from './Counter';

function Rooms() {
  return (
    <>
      <Counter />
      <Outlet />
    </>
  );
}

function Room() {
  return (
    <>
      <h1>Room {useParams().room}</h1>
      <Link to="../attic">Attic</Link>
    </>
  );
}

export default async () => ({
  element: (
    <Routes>
      <Route element={<Rooms />}>
        <Route path=":room" element={<Room />} />
      </Route>
    </Routes>
  ),
  head: { title: 'Rooms', description: '' },
});
